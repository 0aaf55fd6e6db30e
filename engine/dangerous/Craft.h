#pragma once

#include "engine/content/Settings.h"
#include "engine/dangerous/SpaceBody.h"
#include "engine/dangerous/SpaceInput.h"

namespace sw {

/// The player's ship, or a pirate's. It goes where its nose points.
struct Craft {
    static constexpr double size = 16; ///< Metres.

    Pose3 pose;
    Pose3 before; ///< A tick ago.
    double speed = 0; ///< Below 0 it flies backwards.
    double boost = 1; ///< What the cruise drive multiplies the speed by.
    double rollRate = 0; ///< Degrees a second.
    double climbRate = 0;
    int restTicks = 0; ///< Left for which the throttle holds at a stop.
    double agility = 1; ///< What the settings' speed, acceleration and rates of turn are multiplied by.

    static Craft at(const Pose3 &pose) { return {pose, pose}; }
    Vec3 velocity() const { return pose.forward() * (speed * boost); }
};

/// One tick. `clearance` is the distance to the nearest body that the cruise drive must not run into.
void fly(Craft &craft, const SpaceInput &input, const Settings &settings, double clearance);

} // namespace sw
