#include "engine/arcade/native/Saucers.h"

#include "engine/arcade/Placement.h"
#include "engine/arcade/native/Guns.h"
#include "engine/arcade/native/Rocks.h"

namespace sw {
namespace {

/// Saucers hold their fire in a world this full, so that an army of them cannot exhaust memory.
constexpr std::size_t mostBodies = limits::bodiesPerLevel;

double edgeFor(const Body &saucer, const LevelConfig &config)
{
    const Field field = config.field();
    return field.extent.x / 2 + (field.wrap == Wrap::Classic ? config.reachOf(saucer) : 0);
}

double shareOfSmall(double score, const LevelConfig &config)
{
    const double first = config.number("saucers.smallFrom");
    const double all = config.number("saucers.allSmallFrom");
    return score >= all ? 1 : (score <= first ? 0 : (score - first) / (all - first));
}

/// Placed saucers all have the same age, so their ids keep them from acting in step.
bool isTime(const Body &saucer, int period)
{
    const int offset = saucer.placed ? static_cast<int>(static_cast<std::uint32_t>(saucer.id) % 1000) * 23 : 0;
    return saucer.age >= period && (saucer.age + offset) % period == 0;
}

void fly(Body &saucer, Random &random, const LevelConfig &config)
{
    if (!saucer.placed)
        saucer.velocity.x = std::copysign(config.number("saucers.speed"), saucer.velocity.x);
    if (saucer.velocity.x != 0 && isTime(saucer, config.ticks("saucers.swerveEvery")))
        saucer.velocity.y = random.integer(-1, 1) * std::abs(saucer.velocity.x);
}

Body shotFrom(const Body &saucer, const Body &ship, World &world, const LevelConfig &config)
{
    const Vec toShip = config.field().offset(saucer.position, ship.position);
    const bool aims = config.traitsOf(saucer).choice<Raid>(Property::Raid) == Raid::Aimed;
    const double error = aims ? config.difficulty(CurveId::SaucerAim, world) : 180;
    const double angle = normalisedAngle(heading(toShip) + world.random.within(error));
    Body shot = shotOf(saucer, config.number("saucers.bulletLifetime"), config);
    shot.position = saucer.position + direction(angle) * config.reachOf(saucer);
    shot.velocity = direction(angle) * config.number("saucers.bulletSpeed");
    shot.angle = angle;
    return shot;
}

} // namespace

void sendSaucers(World &world, const LevelConfig &config)
{
    const Field field = config.field();
    const bool wanted = config.level().spawn && world.nearestShip({0, 0}, field) &&
                        (rocksToCome(world, config) || liveArrivals(world, config) > 0);
    if (!wanted ||
        std::ranges::any_of(world.bodies, [](const Body &body) { return body.has(Property::Raid) && !body.placed; }))
        return;
    world.progress.saucerDue += config.difficulty(CurveId::SaucerRate, world) / (60 * ticksPerSecond);
    if (world.progress.saucerDue < 1)
        return;
    world.progress.saucerDue = 0;

    const bool small = world.random.chance(shareOfSmall(static_cast<double>(world.score()), config));
    Body saucer = newBody(usualKind::raiders[small ? 1 : 0], 0, config);
    const double side = world.random.sign();
    saucer.position = {side * edgeFor(saucer, config), world.random.within(field.extent.y * 0.4)};
    saucer.velocity.x = -side * config.number("saucers.speed");
    // Do not let the saucer appear on top of a ship that is near the edge.
    if (length(field.offset(saucer.position, world.nearestShip(saucer.position, field)->position)) <
        6 * config.reachOf(saucer))
        saucer.position.y -= std::copysign(field.extent.y / 2, saucer.position.y);
    world.add(saucer);
}

void steerSaucers(Tick &tick)
{
    World &world = tick.world;
    const LevelConfig &config = tick.config;
    if (!world.inUse.has(Property::Raid))
        return;
    const std::size_t count = world.bodies.size();
    for (std::size_t i = 0; i < count; ++i) {
        Body &saucer = world.bodies[i];
        if (!saucer.has(Property::Raid) || saucer.gone)
            continue;
        fly(saucer, world.random, config);
        if (!config.traitsOf(saucer).gun || !isTime(saucer, config.ticks("saucers.fireEvery")) ||
            world.bodies.size() >= mostBodies)
            continue;
        if (const Body *ship = world.nearestShip(saucer.position, config.field()))
            tick.events.push_back(
                {EventType::Fired, addFrom(saucer.position, shotFrom(saucer, *ship, world, config), tick)});
    }
}

bool hasCrossed(const Body &saucer, const LevelConfig &config)
{
    return !saucer.placed && saucer.position.x * saucer.velocity.x > 0 &&
           std::abs(saucer.position.x) > edgeFor(saucer, config);
}

} // namespace sw
