#pragma once

#include "engine/dangerous/Craft.h"
#include "engine/dangerous/Solid.h"

// The station: its form, and the rule for docking.

namespace sw {

namespace station {
// Metres, along the station's own axes. It spins about z, and its slot opens towards -z.
inline constexpr double radius = 420; ///< What its model is multiplied by.
inline constexpr double halfLength = 300;
inline constexpr Vec slot{150, 55}; ///< Half of its width and height.
inline constexpr double spin = 0.08 / radiansPerDegree;

inline constexpr double mostHeadingError = 26;
inline constexpr double mostRollError = 34;

inline constexpr int styleCount = 12;
/// The `number` of its body. The tech level gives it its form, the economy its lamps, and lawlessness its rust.
int styleOf(const SystemData &system);
} // namespace station

/// How a ship lies to the slot. Angles are degrees.
struct Approach {
    Approach(const Pose3 &ship, const SpaceBody &ofStation);

    /// How a ship that flies straight on will meet the plane of the slot, by when the station will have turned. None
    /// if it is behind that plane, or faces away.
    static std::optional<Approach> foreseen(const Craft &craft, const SpaceBody &ofStation);

    // In the station's axes.
    Vec3 position;
    Quaternion orientation;

    double headingError;
    double rollError; ///< Upside down is as good as upright.
    int style;

    bool isAligned() const { return headingError <= station::mostHeadingError && rollError <= station::mostRollError; }
    /// Whether the shorter roll that lays the wings along the slot is to the right.
    bool needsRightRoll() const
    {
        const Vec3 slotsUp = conjugate(orientation) * upAxis;
        return slotsUp.x * slotsUp.y > 0;
    }
    bool isBeforeTheSlot() const;
    bool touchesTheHull() const;
};

/// At a size of `station::radius`.
Solid stationSolid(int style);

} // namespace sw
