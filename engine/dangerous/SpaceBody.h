#pragma once

#include "engine/math/Space.h"
#include "engine/math/Ticks.h"

namespace sw {

/// A position and an orientation. Lengths are in metres.
struct Pose3 {
    Vec3 position{0, 0, 0};
    Quaternion orientation = noTurn;

    Vec3 forward() const { return orientation * forwardAxis; }
    /// Converts a point in space to this pose's own axes.
    Vec3 seen(Vec3 point) const { return conjugate(orientation) * (point - position); }

    /// Interpolates between two poses. For the small turn of one tick, a linear blend of quaternions is close enough.
    Pose3 towards(const Pose3 &later, double time) const
    {
        return {position + (later.position - position) * time,
                normalize(orientation * (1 - time) + later.orientation * time)};
    }
};

/// `OwnShip` is the id of the player's craft when the craft is drawn or picked as a body.
enum class SpaceBodyId : std::uint32_t { None, OwnShip = UINT32_MAX };

/// Anything in space that is made of polygons, except the player.
struct SpaceBody {
    enum class Type { Junk, Rock, Ship, Saucer, Station, Barge, Pirate };

    SpaceBodyId id = SpaceBodyId::None;
    Type type = Type::Junk;
    int number = 0; ///< The body's number among those of its type. It selects the model.
    double size = 1; ///< What the model's points are multiplied by.
    Pose3 pose;
    Pose3 before; ///< A tick ago.
    Vec3 drift{0, 0, 0}; ///< Metres a second.
    double speed = 0; ///< Metres a second, in the direction of its nose.
    Vec3 spin{0, 0, 0}; ///< The axis of spin in the body's own axes. Its length is the rate in degrees a second.
    int strength = 1; ///< How many hits from the basic laser break it. For a pirate, a setting gives this number.
    int damage = 0; ///< The damage taken so far, in the same unit as `strength`.

    Pose3 at(double time) const { return before.towards(pose, time); }

    void move()
    {
        before = pose;
        // Normalise, or rounding errors would add up and the quaternion would start to scale what it turns.
        pose.orientation = normalize(pose.orientation * turnAbout(spin, length(spin) / ticksPerSecond));
        pose.position += (drift + pose.forward() * speed) / double{ticksPerSecond};
    }
};

} // namespace sw
