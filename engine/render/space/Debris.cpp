#include "engine/render/space/Debris.h"

namespace sw {
namespace {

constexpr std::size_t mostSparks = 1'500;
constexpr int beamTicks = 6;

} // namespace

void Debris::advance(const SpaceEvents &events)
{
    m_beamTicks = std::max(m_beamTicks - 1, 0);
    for (PirateBeam &beam : m_pirateBeams)
        --beam.ticks;
    std::erase_if(m_pirateBeams, [](const PirateBeam &beam) { return beam.ticks == 0; });
    for (Spark &spark : m_sparks) {
        spark.velocity /= 1.03;
        spark.position += spark.velocity * toSeconds(1);
        ++spark.age;
    }
    std::erase_if(m_sparks, [](const Spark &spark) { return spark.age >= spark.lifetime; });

    for (const SpaceEvent &event : events) {
        if (event.type == SpaceEvent::Type::Fired) {
            m_beamEnd = event.position;
            m_beamTicks = beamTicks;
        } else if (event.type == SpaceEvent::Type::PirateFired) {
            m_pirateBeams.push_back({event.body.pose.position, event.position, 2 * beamTicks});
        } else if (event.type == SpaceEvent::Type::Struck) {
            burst(event.position, 10, 14);
        } else if (event.type == SpaceEvent::Type::Broke) {
            burst(event.position, event.body.size, 90);
        } else if (event.type == SpaceEvent::Type::Wrecked) {
            burst(event.position, Craft::size / 2, 200);
        } else if (event.type == SpaceEvent::Type::Arrived) {
            *this = {};
        }
    }
}

void Debris::burst(Vec3 position, double size, int count)
{
    for (int i = 0; i < count && m_sparks.size() < mostSparks; ++i) {
        const Vec3 way = randomDirection(m_random) * size;
        const double vigour = m_random.between(0.15, 1);
        m_sparks.push_back({position + way * (0.6 * vigour), way * (7 * vigour), m_random.integer(30, 90)});
    }
}

void Debris::paint(Raster &raster, const Camera &camera, const Voyage &voyage, double time) const
{
    for (const Spark &spark : m_sparks) {
        const Vec3 position = spark.position - spark.velocity * (toSeconds(1) * (1 - time));
        const double left = 1 - static_cast<double>(spark.age) / spark.lifetime;
        const Colour colour = blend(0xffff6a28, 0xfffff2c8, static_cast<std::uint32_t>(256 * left));
        raster.line(camera(position), camera(position - spark.velocity * 0.12), colour, 1.5 * left);
        raster.dot(camera(position), colour, 1.5 * left);
    }
    for (const PirateBeam &beam : m_pirateBeams) {
        for (const double spread : {-0.4, 0.0, 0.4})
            raster.line(camera(beam.from), camera(beam.to) + Vec3(spread, spread, 0), 0xffffd84a, 0.15 * beam.ticks);
    }
    if (m_beamTicks == 0 || voyage.phase == Voyage::Phase::Docked)
        return;
    const Pose3 ship = voyage.craft.before.towards(voyage.craft.pose, time);
    for (const double side : {-1.0, 1.0}) {
        for (const double spread : {-0.05, 0.0, 0.05}) {
            const Vec3 muzzle =
                ship.position + ship.orientation * turnOf(voyage.view) * Vec3(side * 5 + spread, -2.5, 4);
            raster.line(camera(muzzle), camera(m_beamEnd), spread == 0 ? 0xffffe0d0 : 0xffff4838, 0.3 * m_beamTicks);
        }
    }
}

} // namespace sw
