#include "engine/arcade/native/Saucers.h"

#include "engine/arcade/Placement.h"
#include "engine/arcade/Walls.h"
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
    const int offset = saucer.own.place ? static_cast<int>(static_cast<std::uint32_t>(saucer.id) % 1000) * 23 : 0;
    return saucer.age >= period && (saucer.age + offset) % period == 0;
}

void fly(Body &saucer, Random &random, const LevelConfig &config)
{
    if (!saucer.own.place)
        saucer.velocity.x = std::copysign(config.number("saucers.speed"), saucer.velocity.x);
    if (saucer.velocity.x != 0 && isTime(saucer, config.ticks("saucers.swerveEvery")))
        saucer.velocity.y = random.integer(-1, 1) * std::abs(saucer.velocity.x);
}

Body shotFrom(const Body &saucer, const Body &ship, World &world, const LevelConfig &config)
{
    const Vec toShip = config.field().offset(saucer.position, ship.position);
    const double error = saucer.traits.small ? config.difficulty(CurveId::SaucerAim, world) : 180;
    const double angle = normalisedAngle(heading(toShip) + world.random.within(error));
    return spawnedBody({.kind = Kind::Bullet,
                        .position = saucer.position + direction(angle) * config.reachOf(saucer),
                        .velocity = direction(angle) * config.number("saucers.bulletSpeed"),
                        .angle = angle,
                        .traits = {.hostile = true}},
                       0, config);
}

} // namespace

void sendSaucers(World &world, const LevelConfig &config)
{
    const Field field = config.field();
    const bool wanted = config.level().spawn && world.nearestShip({0, 0}, field) &&
                        (rocksToCome(world, config) || world.breakableRocks() > 0);
    if (!wanted || std::ranges::any_of(world.bodies,
                                       [](const Body &body) { return body.kind == Kind::Saucer && !body.own.place; }))
        return;
    world.progress.saucerDue += config.difficulty(CurveId::SaucerRate, world) / (60 * ticksPerSecond);
    if (world.progress.saucerDue < 1)
        return;
    world.progress.saucerDue = 0;

    const bool small = world.random.chance(shareOfSmall(static_cast<double>(world.score()), config));
    Body saucer = spawnedBody({.kind = Kind::Saucer, .traits = {.small = small}}, 0, config);
    const double side = world.random.sign();
    saucer.position = {side * edgeFor(saucer, config), world.random.within(field.extent.y * 0.4)};
    saucer.velocity.x = -side * config.number("saucers.speed");
    // It never appears on top of a ship that is near the edge.
    if (length(field.offset(saucer.position, world.nearestShip(saucer.position, field)->position)) <
        6 * config.reachOf(saucer))
        saucer.position.y -= std::copysign(field.extent.y / 2, saucer.position.y);
    world.add(saucer);
}

void steerSaucers(World &world, const LevelConfig &config, Events &events)
{
    Walls walls(world, config);
    const std::size_t count = world.bodies.size();
    for (std::size_t i = 0; i < count; ++i) {
        Body &saucer = world.bodies[i];
        if (saucer.kind != Kind::Saucer || saucer.gone)
            continue;
        fly(saucer, world.random, config);
        if (!isTime(saucer, config.ticks("saucers.fireEvery")) || world.bodies.size() >= mostBodies)
            continue;
        if (const Body *ship = world.nearestShip(saucer.position, config.field())) {
            Body shot = shotFrom(saucer, *ship, world, config);
            walls.keepOnSideOf(saucer.position, shot);
            events.push_back({EventType::Fired, world.add(shot)});
        }
    }
}

bool hasCrossed(const Body &saucer, const LevelConfig &config)
{
    return !saucer.own.place && saucer.position.x * saucer.velocity.x > 0 &&
           std::abs(saucer.position.x) > edgeFor(saucer, config);
}

} // namespace sw
