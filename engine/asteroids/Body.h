// Ships, rocks, bullets and saucers are all one Body. Kinds differ only in who steers them and in what a hit does.
#pragma once

#include "engine/content/Level.h"
#include "engine/math/Ticks.h"

namespace sw {

/// Rises in order of creation, and is never used twice in a game.
enum class BodyId : std::uint32_t { None };

struct Body {
    /// What a level gave this body. The rest follows the project, also when that is edited.
    struct Own {
        bool place = false;
        bool shape = false;
        bool size = false;
        bool drag = false;
    };

    BodyId id = BodyId::None;
    ShapeId shape = ShapeId::None;
    Kind kind = Kind::Asteroid;
    Traits traits;
    Own own;
    bool entered = false; ///< It came in from an edge.
    bool bounced = false;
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
    double turn = 0;

    bool isRock() const { return kind == Kind::Asteroid; }
    bool isBreakableRock() const { return isRock() && !traits.indestructible; }
    bool isWall() const { return isRock() && traits.fixed && traits.indestructible; }
    bool isPlayersBullet() const { return kind == Kind::Bullet && !traits.hostile; }

    /// Where it was at a time in the last tick, from 0 at its start to 1 at its end.
    Vec positionAt(double time) const { return position - travel * (1 - time); }
    double angleAt(double time) const { return angle - turn * (1 - time); }

    Role role() const;
};

/// One tick of drag, travel, spin and age. `steering` is a turn, in degrees, on top of the spin.
void move(Body &body, double steering = 0);

/// Brings a body that has left the field back on the other side. `reach` is its bounding radius.
void wrap(Body &body, const Field &field, double reach);

} // namespace sw
