#pragma once

#include "engine/content/Settings.h"
#include "engine/dangerous/Helm.h"
#include "engine/dangerous/Thing.h"

namespace sw {

/// The player's ship. It goes where its nose points.
struct Craft {
    static constexpr double size = 16; ///< Metres.

    Stance stance;
    Stance before; ///< A tick ago.
    double speed = 0; ///< Below 0 it flies backwards.
    double boost = 1; ///< What the cruise drive multiplies the speed by.
    double rollRate = 0; ///< Degrees a second.
    double climbRate = 0;
    int restTicks = 0; ///< Left for which the throttle holds at a stop.

    static Craft at(const Stance &stance) { return {stance, stance}; }
    Vec3 velocity() const { return stance.forward() * (speed * boost); }
};

/// One tick. `clearance` is the distance to the nearest thing that the cruise drive must not run into.
void fly(Craft &craft, const Helm &helm, const Settings &settings, double clearance);

} // namespace sw
