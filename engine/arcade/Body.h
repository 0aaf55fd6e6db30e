// Everything on the field is a Body. What it looks like and does is in the row of its kind: see KindTable.h.
#pragma once

#include "engine/content/Level.h"
#include "engine/math/Ticks.h"

namespace sw {

/// Rises in order of creation, and is never used twice in a game.
enum class BodyId : std::uint32_t { None };

/// A run of `World::ruleStates`.
struct RuleSlots {
    std::uint32_t first = 0;
    std::uint32_t count = 0;
};

struct Body {
    /// What a level gave this body. The rest follows the project, also when that is edited.
    struct Own {
        bool place : 1 = false;
        bool shape : 1 = false;
        bool size : 1 = false;
        bool drag : 1 = false;
        bool health : 1 = false;
        // These stay false for a built-in kind, whose bodies never follow the project in them.
        bool spin : 1 = false;
        bool lifetime : 1 = false;
        bool fixed : 1 = false;
        bool indestructible : 1 = false;
    };

    static constexpr std::uint8_t flashTicks = 8;

    BodyId id = BodyId::None;
    ShapeId shape = ShapeId::None;
    Kind kind = Kind::Asteroid;
    Traits traits;
    Own own;
    Side side = Side::Hazard;
    std::uint8_t owner = 0; ///< The index of its player. It counts only on the players' side.
    std::uint8_t flash = 0; ///< Ticks left of showing that it was hurt.
    bool entered = false; ///< It came in from an edge.
    bool bounced = false;
    bool doomed = false; ///< It is destroyed as soon as the running rule or hit is over.
    bool gone = false; ///< It is removed at the end of the tick.
    int age = 0; ///< Ticks.
    std::optional<int> ticksLeft;

    Vec position{0, 0};
    Vec velocity{0, 0};
    double size = 1;
    double drag = 1; ///< Divides the velocity once a tick.
    double angle = 0;
    double spin = 0;

    // What the last tick did, wrap aside. Collisions are swept along it, and drawing interpolates along it.
    Vec travel{0, 0};
    double turn = 0; ///< Before the tick's move, it is the steering so far.

    BodyId spawner = BodyId::None; ///< Whose rule made it.
    BodyId root = BodyId::None; ///< For an attached body, the free one that carries it, at any depth.
    RuleSlots rules;
    double health = 1;
    double fullHealth = 1;

    bool isAttached() const { return root != BodyId::None; }
    bool isFoe() const { return side == Side::Enemy || side == Side::Hazard; }
    bool isRock() const { return kind == Kind::Asteroid; }
    bool isBreakableRock() const { return isRock() && !traits.indestructible; }
    bool isWall() const { return isRock() && traits.fixed && traits.indestructible; }
    /// A project's own kinds have no word for a shot, so there the size tells. It matters to looks, sounds and pilots.
    bool isLikeAShot() const { return isBuiltIn(kind) ? kind == Kind::Bullet : size <= 5; }
    bool isPlayersBullet() const { return kind == Kind::Bullet && !traits.hostile; }

    /// Where it was at a time in the last tick, from 0 at its start to 1 at its end.
    Vec positionAt(double time) const { return position - travel * (1 - time); }
    double angleAt(double time) const { return angle - turn * (1 - time); }
};

/// One tick of drag, travel, spin, steering and age.
void move(Body &body);

/// Adds a tick's push to a velocity. The limit is on the speed, not on each axis, and never brakes a faster body.
Vec afterThrust(Vec velocity, Vec push, double topSpeed);

/// Brings a body that has left the field back on the other side. `reach` is its bounding radius.
void wrap(Body &body, const Field &field, double reach, int axis);

} // namespace sw
