#pragma once

#include "engine/math/Space.h"
#include "engine/math/Ticks.h"

namespace sw {

/// A place and an attitude. Lengths are metres.
struct Stance {
    Vec3 position{0, 0, 0};
    Quaternion orientation = noTurn;

    Vec3 forward() const { return orientation * forwardAxis; }
    /// A point in this stance's own axes.
    Vec3 seen(Vec3 point) const { return conjugate(orientation) * (point - position); }

    /// Within one tick's turn, a straight blend of two quaternions is as good as an arc.
    Stance towards(const Stance &later, double time) const
    {
        return {position + (later.position - position) * time,
                normalize(orientation * (1 - time) + later.orientation * time)};
    }
};

enum class ThingId : std::uint32_t { None };

/// Anything in space that is made of polygons, except the player.
struct Thing {
    enum class Type { Junk, Rock, Ship, Saucer, Station };

    ThingId id = ThingId::None;
    Type type = Type::Junk;
    int number = 0; ///< Among its type. It picks the model.
    double size = 1; ///< What the model's points are multiplied by.
    Stance stance;
    Stance before; ///< A tick ago.
    Vec3 drift{0, 0, 0}; ///< Metres a second.
    double speed = 0; ///< Along its nose.
    Vec3 spin{0, 0, 0}; ///< An axis of its own, as long as the degrees a second.
    int strength = 1; ///< The laser hits that it has left.

    Stance at(double time) const { return before.towards(stance, time); }

    void move()
    {
        before = stance;
        // Rounding would otherwise add up, and the quaternion would start to scale what it turns.
        stance.orientation = normalize(stance.orientation * turnAbout(spin, length(spin) / ticksPerSecond));
        stance.position += (drift + stance.forward() * speed) / double{ticksPerSecond};
    }
};

} // namespace sw
