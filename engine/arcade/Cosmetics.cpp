#include "engine/arcade/Cosmetics.h"

#include "engine/arcade/World.h"

namespace sw {
namespace {

constexpr int mostSparks = 4'000;
constexpr std::size_t mostLiveBursts = 400;

/// A longer trail notes a point only every few ticks, so that its cost does not grow with its length.
constexpr int mostTrailPoints = 48;

/// A longer jump than this, in field units, breaks a trail. Short jumps do not, because rules may move a body by
/// setting its position in every tick.
constexpr double longestJumpOfATrail = 64;

void extendTrail(Body &body, std::int64_t now, const LevelConfig &config)
{
    std::vector<TrailPoint> &trail = body.details.edit().trail;
    const int ticks = toTicks(config.traitsOf(body)[Property::Trail]);
    if (trail.empty())
        trail.push_back({body.positionAt(0), now - 1});
    const TrailPoint last = trail.back();
    const bool hasJumped =
        last.tick != now - 1 || length(config.field().offset(last.position, body.positionAt(0))) > longestJumpOfATrail;
    const bool lastIsSpare = trail.size() > 1 && !hasJumped && !last.followsAJump &&
                             last.tick - trail[trail.size() - 2].tick <= (ticks - 1) / mostTrailPoints;
    if (lastIsSpare)
        trail.pop_back();
    trail.push_back({body.position, now, hasJumped});
    // Keep one point beyond the trail's end, so that the line has a point to fade towards.
    const auto fresh = std::ranges::upper_bound(trail, now - 1 - ticks, {}, &TrailPoint::tick);
    if (fresh != trail.begin())
        trail.erase(trail.begin(), fresh - 1);
}

} // namespace

double Shake::strengthAt(std::int64_t now) const
{
    constexpr double ticksToDieDown = 24;
    const double left = std::max(1 - static_cast<double>(now - tick) / ticksToDieDown, 0.0);
    return strength * left * left;
}

void addBurst(World &world, const Burst &burst)
{
    std::vector<Burst> &bursts = world.progress.bursts;
    bursts.push_back(burst);
    int sparks = 0;
    for (const Burst &each : bursts)
        sparks += each.count;
    while (sparks > mostSparks || bursts.size() > mostLiveBursts) {
        sparks -= bursts.front().count;
        bursts.erase(bursts.begin());
    }
}

void followCosmetics(World &world, const LevelConfig &config)
{
    std::erase_if(world.progress.bursts,
                  [&world](const Burst &burst) { return world.tick - burst.tick > Burst::longestTicks; });
    if (!world.inUse.has(Property::Trail))
        return;
    for (Body &body : world.bodies) {
        if (body.has(Property::Trail))
            extendTrail(body, world.tick, config);
        else if (body.details && !body.details->trail.empty())
            body.details.edit().trail.clear();
    }
}

} // namespace sw
