// Everything on the field is a Body. It holds what a tick reads of every body, and is kept small, since playtests copy
// whole worlds. The rest of its properties are in its Traits.
#pragma once

#include "engine/arcade/BodyDetails.h"
#include "engine/collision/Pose.h"

namespace sw {

/// A run of `World::ruleStates`.
struct RuleSlots {
    std::uint32_t first = 0;
    std::uint32_t count = 0;
};

struct Body {
    static constexpr std::uint8_t flashTicks = 8;
    /// A move takes one from `emerging` before the contacts can renew it.
    static constexpr std::uint8_t justEmerging = 2;

    BodyId id = BodyId::None;
    ShapeId shape = ShapeId::None;
    Kind kind = usualKind::arrival;
    Kind spawnerKind = usualKind::arrival; ///< If it has a spawner, which may be gone by now.
    NameCode kindCode = noName; ///< Of its kind's name, for the hash.
    PropertySet active; ///< Its properties that are not at their defaults. For a flag, that it is on.
    PropertySet own; ///< Of the properties that are kept here, those that an edit of its kind leaves alone.
    Side side = Side::Hazard;
    std::uint8_t owner = 0; ///< The index of its player, if it has one.
    std::uint8_t flash = 0; ///< Ticks left of showing that it was hurt.
    std::uint8_t emerging = 0; ///< Above 0 until it has spent a tick clear of its spawner, which it passes meanwhile.
    std::uint8_t oldMarks = 0; ///< Only for the hash: see revisions/FrozenHash.h.
    bool hasOwnShape : 1 = false;
    bool placed : 1 = false; ///< By the level.
    bool entered : 1 = false; ///< It came in from an edge.
    bool fired : 1 = false; ///< By its spawner's gun.
    bool owned : 1 = false; ///< It was given to a player, whatever its side.
    bool bounced : 1 = false;
    bool stopsItsRoot : 1 = false; ///< It is attached to a body that can move and is no ghost.
    bool glided : 1 = false; ///< A change of its place over time made its last move, and not its velocity.
    bool tied : 1 = false; ///< A rod held it in the last tick.
    bool doomed = false; ///< It is destroyed as soon as the running rule or hit is over.
    bool gone = false; ///< It is removed at the end of the tick.
    int age = 0; ///< Ticks.
    std::optional<int> ticksLeft;
    NameCode state = noName;

    Vec position{0, 0};
    Vec velocity{0, 0};
    double size = 1;
    double drag = 1; ///< Divides the velocity once a tick.
    double angle = 0;
    double spin = 0;

    // What the last tick did, wrap aside. Collisions are swept along it, and drawing interpolates along it.
    Vec travel{0, 0};
    double turn = 0; ///< Before the tick's move, it is the steering so far.

    BodyId spawner = BodyId::None; ///< Whose rule or gun made it.
    BodyId root = BodyId::None; ///< For an attached body, the free one that carries it, at any depth.
    RuleSlots rules;
    double health = 1;
    double fullHealth = 1;
    CopyOnWrite<BodyDetails> details;

    bool has(Property property) const { return active.has(property); }
    bool isAttached() const { return root != BodyId::None; }
    /// It has a velocity of its own.
    bool canMove() const { return !has(Property::Fixed) && !isAttached(); }
    /// Gravity, pulls and other bodies can push it.
    bool isFree() const { return canMove() && !active.hasAnyOf({Property::Kinematic, Property::Along}); }
    /// It is solid, and cannot be pushed.
    bool isABarrier() const { return has(Property::Solid) && !isFree(); }
    bool isOnTrack() const { return has(Property::Along) && details && details->onTrack; }
    bool movedInTheLastTick() const { return travel != Vec(0, 0) || turn != 0; }
    bool isFoe() const { return side == Side::Enemy || side == Side::Hazard; }
    bool hasOwner() const { return owned || side == Side::Player; }
    bool isScenery() const { return has(Property::Fixed) && has(Property::Indestructible); }
    bool isBreakableRock() const { return has(Property::Splits) && !has(Property::Indestructible); }

    void comeFrom(const Body &itsSpawner)
    {
        spawner = itsSpawner.id;
        spawnerKind = itsSpawner.kind;
        emerging = justEmerging;
    }

    /// Where it was at a time in the last tick, from 0 at its start to 1 at its end.
    Vec positionAt(double time) const { return position - travel * (1 - time); }
    double angleAt(double time) const { return angle - turn * (1 - time); }
    /// Takes another path from a time in the last tick to its end.
    void follow(const Motion &rest, double time);
};

/// One tick of drag, travel, spin, steering and age.
void move(Body &body);

/// The nearest velocity that a body can have.
inline Vec withinSpeedLimit(Vec velocity)
{
    return Box{Vec(-limits::speed), Vec(limits::speed)}.nearestTo(velocity);
}

/// Adds a tick's push to a velocity. The limit is on the speed, not on each axis, and never brakes a faster body.
Vec afterThrust(Vec velocity, Vec push, double topSpeed);

/// Brings a body that has left the field back on the other side. `reach` is its bounding radius.
void wrap(Body &body, const Field &field, double reach, int axis);

} // namespace sw
