#include "engine/render/CosmeticDrawing.h"

#include "engine/render/Display.h"

namespace sw {
namespace {

constexpr double brightestTrail = 0.8;

/// A point of a trail, as an offset from its body's centre.
struct TrailCorner {
    Vec offset;
    double left; ///< From 1 at the body to 0 at the trail's end.
    bool isJoined; ///< Whether a line joins it to the previous corner.
};

/// The corners from the body backwards. Where the body crossed a portal edge, they continue without wrapping.
std::vector<TrailCorner> cornersOfTrail(const Body &body, double now, double time, const LevelConfig &config)
{
    const std::vector<TrailPoint> &trail = body.details->trail;
    const double ticks = config.traitsOf(body)[Property::Trail] * ticksPerSecond;
    const Field field = config.field();
    std::vector<TrailCorner> corners;
    corners.reserve(trail.size());
    corners.push_back({{0, 0}, 1, false});
    Vec last = body.positionAt(time);
    // Skip the newest point. It is where the body will be at the end of this tick, so it lies ahead of the body.
    for (std::size_t i = trail.size() - 1; i-- > 0 && corners.back().left > 0;) {
        const TrailCorner &before = corners.back();
        const double left = 1 - (now - static_cast<double>(trail[i].tick)) / ticks;
        const double shown = left < 0 ? before.left / (before.left - left) : 1;
        corners.push_back({before.offset + field.offset(last, trail[i].position) * shown, std::max(left, 0.0),
                           !trail[i + 1].followsAJump});
        last = trail[i].position;
    }
    return corners;
}

} // namespace

void drawTrail(Drawing &drawing, const Body &body, const World &world, const LevelConfig &config,
               const VisibleArea &area, double time, Budget &budget)
{
    if (!body.details || body.details->trail.empty() || !config.traitsOf(body).has(Property::Trail) || budget.isSpent())
        return;
    const std::vector<TrailCorner> corners =
        cornersOfTrail(body, static_cast<double>(world.tick - 1) + time, time, config);
    double reachSquared = 0;
    for (const TrailCorner &corner : corners)
        reachSquared = std::max(reachSquared, lengthSquared(corner.offset));
    const Ink ink = Ink{.line = inkOf(body, config).line, .glows = false}.faded(
        brightestTrail * config.traitsOf(body)[Property::Opacity]);
    const double pixelsPerUnit = 1 / viewUnit(config.view());
    area.forEachAppearance(body.positionAt(time), std::sqrt(reachSquared), [&](Vec position) {
        for (std::size_t i = 1; i < corners.size(); ++i) {
            const Segment line{position + corners[i - 1].offset * area.scale(),
                               position + corners[i].offset * area.scale()};
            if (!corners[i].isJoined || line.from == line.to)
                continue;
            if (budget.spend(2 + static_cast<std::int64_t>(std::min(length(line.span()) * pixelsPerUnit, 1000.0))))
                drawing.addLine(line.from, line.to, ink.faded((corners[i - 1].left + corners[i].left) / 2));
        }
    });
}

void drawBursts(Drawing &drawing, const World &world, const LevelConfig &config, const Moment &moment)
{
    constexpr double longestSpark = 7; // View units.
    const double unit = viewUnit(config.view());
    for (const Burst &burst : world.progress.bursts) {
        const double age = static_cast<double>(world.tick - 1 - burst.tick) + moment.time;
        const VisibleArea area(config, moment, burst.parallax);
        const double reach = std::abs(burst.speed) * toSeconds(Burst::longestTicks) / 2 + longestSpark * unit;
        area.forEachAppearance(burst.position, reach, [&](Vec position) {
            Random random(burst.seed);
            for (int i = 0; i < burst.count; ++i) {
                const Vec outwards = direction(random.between(0, 360)) * area.scale();
                const double vigour = random.between(0.25, 1);
                const double lifetime = random.between(0.5, 1) * Burst::longestTicks;
                // A spark slows at a constant rate, and comes to rest just as it fades out.
                const double left = 1 - age / lifetime;
                if (left <= 0)
                    continue;
                const double distance = burst.speed * vigour * lifetime / ticksPerSecond * (1 - left * left) / 2;
                const Vec tail = position + outwards * distance;
                drawing.addLine(tail, tail + outwards * (longestSpark * unit * vigour * left),
                                Ink{burst.colour}.faded(1.5 * left));
            }
        });
    }
}

Vec shakeOf(const World &world, const LevelConfig &config)
{
    // The direction turns by almost half a circle each tick, so that the picture shakes rather than drifts.
    const double angle = static_cast<double>(world.tick % 360) * 157;
    return direction(angle) * (world.progress.shake.strengthAt(world.tick) * viewUnit(config.view()));
}

} // namespace sw
