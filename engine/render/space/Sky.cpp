#include "engine/render/space/Sky.h"

#include "engine/dangerous/Stars.h"

namespace sw {
namespace {

constexpr int farStars = 7'000;
constexpr std::array<Colour, 5> tints{0xffffffff, 0xffb9cfff, 0xffffe2b8, 0xffdde6ff, 0xffffc8b0};

} // namespace

void FarSky::paint(Raster &raster, const Camera &camera, std::uint64_t seed)
{
    if (std::exchange(m_seed, seed) != seed) {
        m_stars.clear();
        Random random(seed);
        const Vec3 pole = randomDirection(random);
        for (int i = 0; i < farStars; ++i) {
            Vec3 way = randomDirection(random);
            const double rank = random.fraction();
            if (i % 2 == 0)
                way -= pole * (dot(way, pole) * (1 - 0.35 * random.fraction()));
            m_stars.push_back({way * 1e12, 0.22 + 0.78 * rank * rank * rank});
        }
    }
    for (std::size_t i = 0; i < m_stars.size(); ++i)
        raster.dot(camera.rotation().linear(m_stars[i].position), tints[i % tints.size()], m_stars[i].brightness);
}

void paintNearStars(Raster &raster, const Camera &camera, int count, Vec3 smear, std::optional<Vec3> leftAt)
{
    Random random;
    const Vec3 eye = camera.pose().position;
    const Vec3 streak = camera.rotation().linear(smear);
    for (int i = 0; i < count; ++i) {
        const Vec3 star = nearStar(random);
        const Vec3 relative = leftAt ? wrapAround(*leftAt, star) + (*leftAt - eye) : wrapAround(eye, star);
        const double brightness = leftAt ? 1 : starBrightness(relative);
        if (brightness == 0)
            continue;
        const Vec3 seen = camera.rotation().linear(relative);
        raster.line(seen, seen + streak, 0xffb8d0ff, 0.55 * brightness);
        raster.dot(seen, 0xffffffff, brightness);
    }
}

} // namespace sw
