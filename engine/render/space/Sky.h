#pragma once

#include "engine/dangerous/Camera.h"
#include "engine/render/space/Raster.h"

namespace sw {

/// The far stars, which never move. Each system has its own, with a band where they crowd.
class FarSky
{
public:
    void paint(Raster &raster, const Camera &camera, std::uint64_t seed);

private:
    struct Star {
        Vec3 position;
        double brightness;
    };

    std::optional<std::uint64_t> m_seed;
    std::vector<Star> m_stars;
};

struct NearStars {
    int count = 0;
    Vec3 streak{0, 0, 0}; ///< How far each is smeared, in the universe's axes.
    /// A lesson: the box stays where the camera was when its wrapping was turned off.
    std::optional<Vec3> leftAt;
};

void paintNearStars(Raster &raster, const Camera &camera, const NearStars &stars);

} // namespace sw
