#include "engine/arcade/Hits.h"

#include "engine/arcade/Bounce.h"
#include "engine/arcade/Destruction.h"
#include "engine/arcade/Pairs.h"
#include "engine/arcade/rules/Touches.h"

namespace sw {
namespace {

/// After a hit that both survive.
constexpr int graceTicks = ticksPerSecond / 2;

/// Bounds the memory for a heap. The pairs past it hit again at once.
constexpr std::size_t mostRecentHits = limits::bodies;

void hit(Tick &tick, const Collision &collision)
{
    World &world = tick.world;
    const BodyPair pair(world.bodies[collision.a].id, world.bodies[collision.b].id);
    if (world.recentHits.contains(pair))
        return;
    tick.events.push_back(eventOf(EventType::Hit, collision, world));

    const auto hurt = [&](std::uint32_t victim, std::uint32_t culprit) {
        const Body &by = world.bodies[culprit];
        const auto scorer = by.side == Side::Player ? std::optional<std::size_t>(by.owner) : std::nullopt;
        if (world.bodies[victim].traits.indestructible)
            return;
        if (by.isPlayersBullet() && by.spawner == BodyId::None && !by.own.place && world.phase == Phase::Playing)
            ++world.progress.shotsThatHit;
        setHealth(tick, {victim, culprit, scorer}, world.bodies[victim].health - 1);
    };
    // The ship goes last, so that what it rams with its last life still scores.
    const auto [first, last] = world.bodies[collision.a].kind == Kind::Ship ? std::pair(collision.b, collision.a)
                                                                            : std::pair(collision.a, collision.b);
    hurt(first, last);
    hurt(last, first);
    if (tick.dooms.empty() && world.recentHits.size() < mostRecentHits &&
        !(world.bodies[collision.a].traits.indestructible && world.bodies[collision.b].traits.indestructible))
        world.recentHits[pair] = world.tick + graceTicks;
    destroyTheDoomed(tick);
}

/// One of the two is gone already. A bullet that reaches a rock in the tick in which it broke is spent on the debris,
/// and scores nothing. Debris stops at a wall.
void meetDebris(Tick &tick, CollisionFinder &finder, std::uint32_t gone, std::uint32_t other)
{
    const Body &debris = tick.world.bodies[gone];
    const Body &body = tick.world.bodies[other];
    if (debris.isRock() && body.kind == Kind::Bullet && !body.traits.indestructible && body.health <= 1)
        remove(tick, other);
    if (tick.world.revision >= revision::solidWalls && body.isWall())
        finder.forget(gone);
}

void bounceRocks(Tick &tick, CollisionFinder &finder, const Collision &collision, NarrowPhase &overlaps)
{
    World &world = tick.world;
    const Bounce result = bounce(world, tick.config, collision, overlaps);
    const Body &a = world.bodies[collision.a];
    const Body &b = world.bodies[collision.b];
    if (result.closing > 0)
        tick.events.push_back({EventType::Bounced, a.size < b.size ? a : b, {}, result.closing});
    if (world.revision >= revision::solidWalls) {
        finder.deflect(world, collision.a, collision.b, result.poses[0], result.stopped && b.traits.fixed);
        finder.deflect(world, collision.b, collision.a, result.poses[1], result.stopped && a.traits.fixed);
    }
}

} // namespace

void collide(Tick &tick, CollisionFinder &finder)
{
    World &world = tick.world;
    const LevelConfig &config = tick.config;
    std::erase_if(world.recentHits, [&world](const auto &entry) { return entry.second <= world.tick; });
    NarrowPhase overlaps(collisionBudget(world));
    Touches touches(tick, finder, overlaps);
    finder.search(world, config);
    while (const std::optional<Collision> collision = finder.next(world, config)) {
        tick.now = collision->contact.time;
        if (const bool firstIsGone = world.bodies[collision->a].gone; firstIsGone || world.bodies[collision->b].gone) {
            meetDebris(tick, finder, firstIsGone ? collision->a : collision->b,
                       firstIsGone ? collision->b : collision->a);
            continue;
        }
        if (config.kinds().triggers() != 0 && touches.settle(*collision))
            continue;
        const Body &a = world.bodies[collision->a];
        const Body &b = world.bodies[collision->b];
        if (canBounce(a, b, config) && !overlaps.budget.isSpent())
            bounceRocks(tick, finder, *collision, overlaps);
        else if (canHit(a, b, isVersus(world, config)) && !isSafe(a, world) && !isSafe(b, world))
            hit(tick, *collision);
    }
    tick.now = 1;
    if (finder.wasOverloaded() || overlaps.budget.isSpent())
        tick.events.push_back({EventType::Overloaded});
}

} // namespace sw
