// Everything on the field is a Body. A Body holds only what a tick reads of every body. It is kept small because
// playtests copy whole worlds. The rest of a body's properties are in its Traits.
#pragma once

#include "engine/arcade/BodyDetails.h"
#include "engine/collision/Pose.h"

namespace sw {

/// A range of consecutive entries in `World::ruleStates`.
struct RuleSlots {
    std::uint32_t first = 0;
    std::uint32_t count = 0;
};

struct Body {
    static constexpr std::uint8_t flashTicks = 8;
    /// The starting value of `emerging`. It is 2 because each move subtracts 1 before a contact can set it again.
    static constexpr std::uint8_t justEmerging = 2;

    BodyId id = BodyId::None;
    ShapeId shape = ShapeId::None;
    Kind kind = usualKind::arrival;
    /// The spawner's kind, if there is a spawner. The spawner itself may be gone by now.
    Kind spawnerKind = usualKind::arrival;
    NameCode kindCode = noName; ///< The code of the kind's name, for the state hash.
    PropertySet active; ///< The properties that are not at their defaults. A flag is in this set when it is on.
    /// The properties stored in this struct that have values of their own, which an edit of the kind leaves alone.
    PropertySet own;
    Side side = Side::Hazard;
    std::uint8_t owner = 0; ///< The index of its player, if it has one.
    std::uint8_t flash = 0; ///< Ticks left of the flash that shows that the body was hurt.
    /// While this is above 0, the body passes through its spawner. It reaches 0 after a tick clear of the spawner.
    std::uint8_t emerging = 0;
    std::uint8_t oldMarks = 0; ///< Only for the hash: see revisions/FrozenHash.h.
    bool hasOwnShape : 1 = false;
    bool placed : 1 = false; ///< The level placed this body.
    bool entered : 1 = false; ///< It came in from an edge.
    bool fired : 1 = false; ///< Its spawner's gun fired it.
    bool owned : 1 = false; ///< It was given to a player, whatever its side.
    bool bounced : 1 = false;
    bool stopsItsRoot : 1 = false; ///< It is attached to a body that can move and is not a ghost.
    bool glided : 1 = false; ///< Its last move came from a timed change of its position, not from its velocity.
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

    // How far the body moved and turned in the last tick, not counting a wrap. Collisions are swept along this move,
    // and drawing interpolates along it.
    Vec travel{0, 0};
    double turn = 0; ///< Until the tick's move is made, this holds only the steering so far.

    BodyId spawner = BodyId::None; ///< The body whose rule or gun made this one.
    BodyId root = BodyId::None; ///< For an attached body, the unattached body at the top of its chain of attachments.
    RuleSlots rules;
    double health = 1;
    double fullHealth = 1;
    CopyOnWrite<BodyDetails> details;

    bool has(Property property) const { return active.has(property); }
    bool isAttached() const { return root != BodyId::None; }
    /// Whether the body has a velocity of its own.
    bool canMove() const { return !has(Property::Fixed) && !isAttached(); }
    /// Whether gravity, pulls and other bodies can push the body.
    bool isFree() const { return canMove() && !active.hasAnyOf({Property::Kinematic, Property::Along}); }
    /// Whether the body is solid and cannot be pushed.
    bool isABarrier() const { return has(Property::Solid) && !isFree(); }
    bool isOnTrack() const { return has(Property::Along) && details && details->onTrack; }
    bool movedInTheLastTick() const { return travel != Vec(0, 0) || turn != 0; }
    bool isFoe() const { return side == Side::Enemy || side == Side::Hazard; }
    bool hasOwner() const { return owned || side == Side::Player; }
    bool isScenery() const { return has(Property::Fixed) && has(Property::Indestructible); }
    bool isBreakableRock() const { return has(Property::Splits) && !has(Property::Indestructible); }

    /// Has the processor fetch the body's first three cache lines, which hold all that a search or a sweep reads.
    void prefetch() const
    {
        __builtin_prefetch(&id);
        __builtin_prefetch(&position.y);
        __builtin_prefetch(&turn);
    }

    void comeFrom(const Body &itsSpawner)
    {
        spawner = itsSpawner.id;
        spawnerKind = itsSpawner.kind;
        emerging = justEmerging;
    }

    /// Where it was at a time in the last tick, from 0 at its start to 1 at its end.
    Vec positionAt(double time) const { return position - travel * (1 - time); }
    double angleAt(double time) const { return angle - turn * (1 - time); }
    /// Replaces the body's move with `rest`, from `time` in the last tick to the end of that tick.
    void follow(const Motion &rest, double time);
};

/// Applies one tick of drag, travel, spin, steering and ageing.
void move(Body &body);

/// Clamps each axis of a velocity to the engine's speed limit.
inline Vec withinSpeedLimit(Vec velocity)
{
    return Box{Vec(-limits::speed), Vec(limits::speed)}.nearestTo(velocity);
}

/// Adds one tick's push to a velocity. `topSpeed` limits the speed as a whole, not each axis. It never slows a body
/// that is already faster.
Vec afterThrust(Vec velocity, Vec push, double topSpeed);

/// Brings a body that has left the field back on the other side. `reach` is its bounding radius.
void wrap(Body &body, const Field &field, double reach, int axis);

} // namespace sw
