#include "engine/render/space/Disc.h"

namespace sw {
namespace {

constexpr double nightLight = 0.07;
constexpr int mostOctaves = 10;
constexpr double finestWave = 44; ///< Pixels. The painter's grid would miss a shorter one.
constexpr double widestAngle = 1.5705; ///< Radians: just under a quarter turn.

Vec3 channelsOf(Colour colour)
{
    return {colour >> 16 & 0xff, colour >> 8 & 0xff, colour & 0xff};
}

/// Like a sine of period 1, and much cheaper. The phase must be above -1,000,000.
double wave(double phase)
{
    const double place = phase + 1e6 - static_cast<int>(phase + 1e6) - 0.5;
    return 16 * place * (0.5 - std::abs(place));
}

/// `point` is on a globe of radius 1.
double reliefAt(Vec3 point, double banding)
{
    const Vec3 bent = point + Vec3(wave(1.3 * point.y + 0.7 * point.z), wave(1.1 * point.z + 0.9 * point.x),
                                   wave(1.7 * point.x - 0.6 * point.y)) *
                                  0.13;
    if (const double latitude = glm::mix(bent.y, point.y, banding); banding > 0)
        return 0.4 * wave(2.3 * latitude) + 0.2 * wave(5 * latitude);
    return 0.7 * wave(0.8 * bent.x + 0.3 * bent.z) * wave(0.9 * bent.y + 0.2) +
           0.4 * wave(1.4 * bent.z - 0.5 * bent.y) +
           0.25 * wave(2.7 * bent.x + 1.9 * bent.y) * wave(3.1 * bent.z - 1.3 * bent.x) - 0.14;
}

struct Detail {
    double relief = 0;
    double shade = 0;
    double patches = 1; ///< Below 0 there is a lake in the highland, or an island in the lowland.
};

/// Ever finer hills on top of `reliefAt`, down to `finest` waves in a radius. The last of them fades in, so none pops
/// up.
Detail detailAt(Vec3 point, double finest)
{
    Detail detail;
    double frequency = 3.1;
    double amplitude = 0.17;
    for (int octave = 0; octave < mostOctaves && frequency < finest; ++octave) {
        // Each is turned, and bent by the one before, or the waves would line up into a grid.
        point = Vec3(0.8 * point.y + 0.6 * point.z, 0.8 * point.z - 0.6 * point.y, point.x);
        const Vec3 phase = point * frequency + 2.5 * detail.shade;
        const double height = (wave(phase.x) * wave(phase.y + 0.3) + 0.5 * wave(phase.z + 0.6 * phase.x)) *
                              std::min(finest / frequency - 1, 1.0);
        detail.relief += amplitude * height;
        detail.shade += 0.09 * height;
        // A patch needs several cells of the painter's grid, so it rises later.
        if (const double risen = std::min(finest / frequency / 2 - 1, 1.0); octave > 1 && risen > 0)
            detail.patches = std::min(detail.patches, 2 * amplitude * (0.95 - risen * height));
        frequency *= 2.1;
        amplitude *= 0.62;
    }
    return detail;
}

} // namespace

Disc::Disc(const Lens &lens, const Camera &camera, const Globe &globe, const Lighting &lighting)
    : m_lens(lens),
      m_globe(globe),
      m_lighting(lighting),
      m_axis(unit(camera(globe.centre))),
      m_toGlobe(Matrix43::turning(globe.tilt * camera.pose().orientation))
{
    const double pixel = 1 / lens.focalLength;
    const double angle =
        std::clamp(std::asin(globe.radius / std::max(length(camera(globe.centre)), globe.radius)), pixel, widestAngle);
    const double halo = lighting.wireframeOn ? 0 : (globe.shines ? std::min(2.5 * angle, 0.4) : 0.05 * angle);
    const auto cosineOf = [](double radians) { return std::cos(std::clamp(radians, 0.0, widestAngle)); };
    m_sine = std::sin(angle);
    m_cosine = std::cos(angle);
    m_rimCosines = {cosineOf(angle - pixel), cosineOf(angle + pixel), cosineOf(angle + 2 * pixel + halo)};
}

Columns Disc::within(Rim rim, int y) const
{
    const std::optional<Lens::Run> run = m_lens.runWithin(m_axis, m_rimCosines[rim], y + 0.5);
    const auto column = [this](double x) { return firstPixelFrom(x, static_cast<int>(m_lens.size.x)); };
    return run ? Columns{column(run->left), column(run->right)} : Columns{};
}

double Disc::coverageAt(int x, int y) const
{
    const double inside =
        (dot(unit(m_lens.rayThrough({x + 0.5, y + 0.5})), m_axis) - m_cosine) / m_sine * m_lens.focalLength;
    return std::clamp(inside + 0.5, 0.0, 1.0);
}

Disc::Look Disc::lookAt(int x, int y) const
{
    if (m_lighting.wireframeOn)
        return {channelsOf(*m_lighting.wireframeOn), channelsOf(*m_lighting.wireframeOn), -1};
    const Vec3 ray = unit(m_lens.rayThrough({x + 0.5, y + 0.5}));
    const double along = dot(ray, m_axis);
    const double depth = std::sqrt(std::max(std::abs(along) * along - m_cosine * m_cosine, 0.0));
    const double rim = 1 - depth / m_sine;
    const double nearness =
        std::clamp((along - m_rimCosines[Halo]) / std::max(m_cosine - m_rimCosines[Halo], 1e-15), 0.0, 1.0);
    if (m_globe.shines) {
        const Vec3 light = glm::mix(Vec3(255), channelsOf(m_globe.lowland), 0.1 + 0.5 * rim * rim);
        return {light, light, -1, 0.88 * std::pow(nearness, 9) + 0.1 * nearness * nearness};
    }

    const Vec3 normal = unit(ray * (along - depth) - m_axis);
    const double sun = dot(normal, m_lighting.sunward);
    const double day = nightLight + (1 - nightLight) * glm::smoothstep(-0.08, 0.25, sun) * (0.62 + 0.38 * sun);
    const Vec3 point = m_toGlobe.linear(normal);
    // The pixels that a radius would take at this point's distance, and fewer where the ground slants away.
    const double scale = m_lens.focalLength * std::sqrt(depth * m_sine) / std::max(along - depth, 1e-9);
    const Detail detail = detailAt(point, scale / finestWave);
    const double relief = std::clamp(reliefAt(point, m_globe.banding) + detail.relief - m_globe.seaLevel, -1.0, 1.0);
    const double coast =
        m_globe.banding > 0 ? relief : std::copysign(1.0, relief) * std::min(std::abs(relief), detail.patches);
    // Shallows are lighter than the deep, and coasts darker than the hills.
    const auto lit = [&](Colour ground, double shade) {
        return glm::mix(channelsOf(ground) * std::max(shade, 0.0), channelsOf(m_globe.air), 0.8 * rim * rim * rim) *
               day;
    };
    return {lit(m_globe.lowland, 1 + 0.22 * relief + 0.45 * detail.shade),
            lit(m_globe.highland, 0.95 + 0.25 * relief + detail.shade), coast,
            0.66 * nearness * nearness * glm::smoothstep(-0.5, 0.4, sun)};
}

} // namespace sw
