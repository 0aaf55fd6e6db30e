#pragma once

#include "engine/dangerous/Solid.h"
#include "engine/dangerous/SpaceBody.h"

// The station: its form, and the rule for docking.

namespace sw {

namespace station {
// Metres, along the station's own axes. It spins about z, and its slot opens towards -z.
inline constexpr double radius = 420;
inline constexpr double halfLength = 300;
inline constexpr Vec slot{150, 55}; ///< Half of its width and height.
inline constexpr double spin = 0.08 / radiansPerDegree;

inline constexpr double mostHeadingError = 26;
inline constexpr double mostRollError = 34;
} // namespace station

/// How a ship lies to the slot. Angles are degrees.
struct Approach {
    Approach(const Pose3 &ship, const Pose3 &ofStation);

    Vec3 position; ///< In the station's axes.
    double headingError;
    double rollError; ///< Upside down is as good as upright.

    bool isAligned() const { return headingError <= station::mostHeadingError && rollError <= station::mostRollError; }
    bool isBeforeTheSlot() const;
    bool touchesTheHull() const;
};

/// At a size of `station::radius`.
Solid stationSolid();

} // namespace sw
