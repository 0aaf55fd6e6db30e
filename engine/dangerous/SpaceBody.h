#pragma once

#include "engine/math/Space.h"
#include "engine/math/Ticks.h"

namespace sw {

/// A place and an attitude. Lengths are metres.
struct Pose3 {
    Vec3 position{0, 0, 0};
    Quaternion orientation = noTurn;

    Vec3 forward() const { return orientation * forwardAxis; }
    /// A point in this pose's own axes.
    Vec3 seen(Vec3 point) const { return conjugate(orientation) * (point - position); }

    /// Within one tick's turn, a straight blend of two quaternions is as good as an arc.
    Pose3 towards(const Pose3 &later, double time) const
    {
        return {position + (later.position - position) * time,
                normalize(orientation * (1 - time) + later.orientation * time)};
    }
};

/// `OwnShip` stands for the player's craft where that is drawn or picked as a body.
enum class SpaceBodyId : std::uint32_t { None, OwnShip = UINT32_MAX };

/// Anything in space that is made of polygons, except the player.
struct SpaceBody {
    enum class Type { Junk, Rock, Ship, Saucer, Station, Barge, Pirate };

    SpaceBodyId id = SpaceBodyId::None;
    Type type = Type::Junk;
    int number = 0; ///< Among its type. It picks the model.
    double size = 1; ///< What the model's points are multiplied by.
    Pose3 pose;
    Pose3 before; ///< A tick ago.
    Vec3 drift{0, 0, 0}; ///< Metres a second.
    double speed = 0; ///< Along its nose.
    Vec3 spin{0, 0, 0}; ///< An axis of its own, as long as the degrees a second.
    int strength = 1; ///< The hits of the first laser that break it. For a pirate it follows the setting.
    int damage = 0; ///< How many it has taken.

    Pose3 at(double time) const { return before.towards(pose, time); }

    void move()
    {
        before = pose;
        // Rounding would otherwise add up, and the quaternion would start to scale what it turns.
        pose.orientation = normalize(pose.orientation * turnAbout(spin, length(spin) / ticksPerSecond));
        pose.position += (drift + pose.forward() * speed) / double{ticksPerSecond};
    }
};

} // namespace sw
