#pragma once

#include "engine/content/Shape.h"
#include "engine/dangerous/Galaxy.h"
#include "engine/dangerous/SpaceBody.h"
#include "engine/math/Hasher.h"

// What a system holds. It follows from the system and the seed alone, so it is the same on every visit.

namespace sw {

template <class... Parts>
std::uint64_t seedOf(Parts... parts)
{
    Hasher hasher;
    hasher.add(parts...);
    return hasher.value();
}

/// A planet or a sun.
struct Globe {
    Vec3 centre{0, 0, 0};
    double radius = 1;
    bool shines = false;
    Colour lowland = 0xffffffff;
    Colour highland = 0xffffffff;
    Colour air = 0; ///< Its halo.
    Quaternion tilt = noTurn;
    double banding = 0; ///< 0 for continents, and towards 1 for a gas giant's stripes.
    Colour rings = 0; ///< 0 for none. They lie round its equator.
    double seaLevel = 0; ///< From -1, all highland, to 1, all lowland.
};

/// The station is at the origin, with its slot facing the place of arrival.
struct StarSystem {
    StarSystem(SystemId id, int universeSeed);

    const Globe &sun() const { return globes.back(); }
    /// The station, the rocks and the traffic.
    std::vector<SpaceBody> bodies() const;
    /// A piece does not depend on how many there are.
    SpaceBody junk(int number) const;

    SystemData data;
    int universe;
    std::uint64_t seed;
    Pose3 arrival;
    std::vector<Globe> globes; ///< The station's planet, the other planets, and the sun.
};

} // namespace sw
