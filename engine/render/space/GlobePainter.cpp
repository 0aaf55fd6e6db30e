#include "engine/render/space/GlobePainter.h"
#include <glm/vec4.hpp>

namespace sw {
namespace {

/// Red, green and blue of the surface, and the opacity of the halo, each from 0 to 255.
using Sample = glm::vec4;

constexpr double nightLight = 0.07;
constexpr double widestAngle = 1.5705; ///< Radians: just under a quarter turn.

struct Columns {
    int first = 0;
    int end = 0;

    bool contains(int x) const { return x >= first && x < end; }
};

Vec3 channelsOf(Colour colour)
{
    return {qRed(colour), qGreen(colour), qBlue(colour)};
}

/// Like a sine of period 1, and much cheaper.
double wave(double phase)
{
    const double place = phase + 64 - static_cast<int>(phase + 64) - 0.5;
    return 16 * place * (0.5 - std::abs(place));
}

/// Above 0 it is highland. `point` is on a globe of radius 1.
double reliefAt(Vec3 point, double banding)
{
    const Vec3 bent = point + Vec3(wave(1.3 * point.y + 0.7 * point.z), wave(1.1 * point.z + 0.9 * point.x),
                                   wave(1.7 * point.x - 0.6 * point.y)) *
                                  0.13;
    if (banding > 0)
        return 0.2 * wave(2.9 * std::lerp(bent.y, point.y, banding)) +
               0.1 * wave(7 * std::lerp(bent.y, point.y, banding));
    return wave(0.8 * bent.x + 0.3 * bent.z) * wave(0.9 * bent.y + 0.2) + 0.6 * wave(1.4 * bent.z - 0.5 * bent.y) +
           0.3 * wave(3.1 * bent.x + 1.9 * bent.y) * wave(3.7 * bent.z - 1.3 * bent.x) +
           0.12 * wave(7.3 * bent.y + 4.1 * bent.z) * wave(8.9 * bent.x) - 0.2;
}

/// A globe as the camera sees it: a cone of directions.
struct Disc {
    Disc(const Lens &view, const Camera &camera, const Globe &subject, const Lighting &light)
        : lens(view),
          globe(subject),
          lighting(light),
          axis(unit(camera(subject.centre))),
          toGlobe(Matrix43::turning(subject.tilt * camera.stance().orientation))
    {
        const double pixel = 1 / lens.focalLength;
        const double share = globe.radius / std::max(length(camera(globe.centre)), globe.radius);
        const double angle = std::clamp(std::asin(share), pixel, widestAngle);
        const auto cosineOf = [](double radians) { return std::cos(std::clamp(radians, 0.0, widestAngle)); };
        sine = std::sin(angle);
        cosine = std::cos(angle);
        innerCosine = cosineOf(angle - pixel * (lighting.wireframeOn ? 2 : 1));
        outerCosine = cosineOf(angle + pixel);
        haloCosine = lighting.wireframeOn
                         ? outerCosine
                         : cosineOf(angle + 2 * pixel + (globe.shines ? std::min(2.5 * angle, 0.4) : 0.05 * angle));
    }

    Columns columns(double limit, int y) const
    {
        const std::optional<Lens::Run> run = lens.runWithin(axis, limit, y + 0.5);
        const auto column = [this](double x) {
            return static_cast<int>(std::ceil(std::clamp(x - 0.5, 0.0, lens.size.x)));
        };
        return run ? Columns{column(run->left), column(run->right)} : Columns{};
    }

    std::uint32_t coverageAt(int x, int y) const
    {
        const double inside = (dot(unit(lens.rayThrough({x + 0.5, y + 0.5})), axis) - cosine) / sine * lens.focalLength;
        return static_cast<std::uint32_t>(256 * std::clamp(inside + 0.5, 0.0, 1.0));
    }

    /// Outside the outline it gives the colour of the nearest rim, so that blending needs no special case there.
    Sample sampleAt(int x, int y) const
    {
        if (lighting.wireframeOn)
            return {channelsOf(*lighting.wireframeOn), 0};
        const Vec3 ray = unit(lens.rayThrough({x + 0.5, y + 0.5}));
        const double along = dot(ray, axis);
        const double depth = std::sqrt(std::max(along * along - cosine * cosine, 0.0));
        const double rim = 1 - depth / sine;
        const double nearness = std::clamp((along - haloCosine) / std::max(cosine - haloCosine, 1e-15), 0.0, 1.0);
        if (globe.shines)
            return {glm::mix(Vec3(255), channelsOf(globe.lowland), 0.1 + 0.5 * rim * rim),
                    230 * std::pow(nearness, 9) + 24 * nearness * nearness};

        const Vec3 normal = unit(ray * (along - depth) - axis);
        const double sun = dot(normal, lighting.sunward);
        const double day = nightLight + (1 - nightLight) * glm::smoothstep(-0.08, 0.25, sun) * (0.62 + 0.38 * sun);
        const double height = glm::smoothstep(-0.14, 0.14, reliefAt(toGlobe.linear(normal), globe.banding));
        const Vec3 ground = glm::mix(channelsOf(globe.lowland), channelsOf(globe.highland), height);
        return {glm::mix(ground, channelsOf(globe.air), 0.8 * rim * rim * rim) * day,
                170 * nearness * nearness * glm::smoothstep(-0.5, 0.4, sun)};
    }

    const Lens &lens;
    const Globe &globe;
    const Lighting &lighting;
    Vec3 axis;
    Matrix43 toGlobe;
    // Of the angle from the axis to the outline, to a pixel within it and without, and to the halo's end.
    double sine;
    double cosine;
    double innerCosine;
    double outerCosine;
    double haloCosine;
};

} // namespace

void paintGlobe(Raster &raster, const Camera &camera, const Globe &globe, const Lighting &lighting)
{
    const Lens &lens = raster.lens();
    const Disc disc(lens, camera, globe, lighting);
    const int width = raster.image().width();
    const int cell = static_cast<int>(std::clamp(disc.sine * lens.focalLength / 48, 1.0, 8.0));
    std::vector<Sample> above;
    std::vector<Sample> below;

    for (int top = 0; top < raster.image().height(); top += cell) {
        const int bottom = std::min(top + cell, raster.image().height());
        Columns band{width, 0};
        for (int y = top; y < bottom; ++y) {
            if (const Columns halo = disc.columns(disc.haloCosine, y); halo.first < halo.end)
                band = {std::min(band.first, halo.first), std::max(band.end, halo.end)};
        }
        above.clear();
        below.clear();
        for (int x = band.first; band.first < band.end && x < band.end + cell; x += cell) {
            above.push_back(disc.sampleAt(x, top));
            below.push_back(disc.sampleAt(x, top + cell));
        }

        for (int y = top; y < bottom && !above.empty(); ++y) {
            const Columns outer = disc.columns(disc.outerCosine, y);
            const Columns inner = disc.columns(disc.innerCosine, y);
            const std::span<QRgb> pixels = raster.row(y);
            const float down = static_cast<float>(y - top) / static_cast<float>(cell);
            for (std::size_t i = 0; i + 1 < above.size(); ++i) {
                Sample sample = glm::mix(above[i], below[i], down);
                const Sample step = (glm::mix(above[i + 1], below[i + 1], down) - sample) / static_cast<float>(cell);
                const int left = band.first + static_cast<int>(i) * cell;
                for (int x = left; x < std::min(left + cell, band.end); ++x, sample += step) {
                    const QRgb surface =
                        qRgb(static_cast<int>(sample.r), static_cast<int>(sample.g), static_cast<int>(sample.b));
                    if (inner.contains(x)) {
                        pixels[x] = surface;
                        continue;
                    }
                    pixels[x] = blend(pixels[x], globe.air, static_cast<std::uint32_t>(static_cast<int>(sample.a)));
                    if (outer.contains(x))
                        pixels[x] = blend(pixels[x], lighting.wireframeOn ? globe.air : surface, disc.coverageAt(x, y));
                }
            }
        }
    }
}

} // namespace sw
