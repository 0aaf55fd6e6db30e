#include "engine/render/space/Rings.h"

namespace sw {
namespace {

constexpr int sectors = 72;

/// Its edges are in radii of the globe.
struct Ring {
    double inner;
    double outer;
    double brightness;
};
constexpr std::array rings{Ring{1.3, 1.47, 0.4}, Ring{1.47, 1.68, 0.8}, Ring{1.75, 1.95, 0.6}};

} // namespace

void paintRings(Raster &raster, const Camera &camera, const Globe &globe, const Lighting &lighting, RingPart part)
{
    const Matrix43 toCamera = camera.concatenate({globe.centre, conjugate(globe.tilt)}, globe.radius);
    if (globe.rings == 0 || !raster.lens().maySee(toCamera.translation, rings.back().outer * globe.radius))
        return;
    const double horizonSquared = lengthSquared(toCamera.translation) - globe.radius * globe.radius;
    const auto wayAt = [&toCamera](int sector) {
        const Vec way = direction(360.0 * sector / sectors);
        return toCamera.linear({way.x, 0, way.y});
    };
    for (int sector = 0; sector < sectors; ++sector) {
        const Vec3 from = wayAt(sector);
        const Vec3 to = wayAt(sector + 1);
        for (const Ring &ring : rings) {
            const Vec3 middle = (from + to) * ((ring.inner + ring.outer) / 4);
            if ((lengthSquared(toCamera.translation + middle) > horizonSquared) != (part == RingPart::Far))
                continue;
            std::array corners{from * ring.inner, from * ring.outer, to * ring.outer, to * ring.inner};
            for (Vec3 &corner : corners)
                corner += toCamera.translation;
            // The globe's shadow is a cylinder that points away from the sun.
            const double offAxis =
                dot(middle, lighting.sunward) > 0 ? 2 : length(cross(middle, lighting.sunward)) / globe.radius;
            const double light = ring.brightness * (0.12 + 0.88 * glm::smoothstep(0.75, 1.2, offAxis));
            const Colour colour = blend(0, globe.rings, static_cast<std::uint32_t>(256 * light));
            if (lighting.wireframeOn)
                raster.line(corners[1], corners[2], colour);
            else
                raster.fill(corners, colour);
        }
    }
}

} // namespace sw
