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

/// `smear` is how far each star is drawn out, in the universe's axes. With `leftAt`, F3 has turned off their wrapping,
/// and their box stays at that place.
void paintNearStars(Raster &raster, const Camera &camera, int count, Vec3 smear, std::optional<Vec3> leftAt);

} // namespace sw
