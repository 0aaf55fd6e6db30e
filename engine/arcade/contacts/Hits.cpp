#include "engine/arcade/contacts/Hits.h"

#include "engine/arcade/Destruction.h"
#include "engine/arcade/contacts/Pairs.h"

namespace sw {
namespace {

/// After a hit that both bodies survive, they cannot hit each other again for this long.
constexpr int graceTicks = ticksPerSecond / 2;

/// Limits the memory that a heap of bodies takes. Pairs beyond this number get no grace period.
constexpr std::size_t mostRecentHits = limits::bodies;

} // namespace

void hit(Tick &tick, const Collision &collision)
{
    World &world = tick.world;
    const BodyPair pair(world.bodies[collision.a].id, world.bodies[collision.b].id);
    if (isSafe(world.bodies[collision.a], world) || isSafe(world.bodies[collision.b], world) ||
        world.recentHits.contains(pair))
        return;
    tick.events.push_back(eventOf(EventType::Hit, collision, world));

    const auto hurt = [&](std::uint32_t victim, std::uint32_t culprit) {
        const Body &by = world.bodies[culprit];
        const auto scorer = by.hasOwner() ? std::optional<std::size_t>(by.owner) : std::nullopt;
        if (world.bodies[victim].has(Property::Indestructible))
            return;
        if (by.fired && by.hasOwner() && world.phase == Phase::Playing)
            ++world.progress.shotsThatHit;
        setHealth(tick, {victim, culprit, scorer}, world.bodies[victim].health - 1);
    };
    // The ship goes last, so that what it rams with its last life still scores.
    const auto [first, last] = world.bodies[collision.a].has(Property::Control) ? std::pair(collision.b, collision.a)
                                                                                : std::pair(collision.a, collision.b);
    hurt(first, last);
    hurt(last, first);
    if (tick.dooms.empty() && world.recentHits.size() < mostRecentHits &&
        !(world.bodies[collision.a].has(Property::Indestructible) &&
          world.bodies[collision.b].has(Property::Indestructible)))
        world.recentHits[pair] = world.tick + graceTicks;
    destroyTheDoomed(tick);
}

void forgetOldHits(World &world)
{
    std::erase_if(world.recentHits, [&world](const auto &entry) { return entry.second <= world.tick; });
}

void spendOnDebris(Tick &tick, std::uint32_t shot)
{
    const Body &body = tick.world.bodies[shot];
    if (!body.has(Property::Indestructible) && body.health <= 1)
        remove(tick, shot);
}

} // namespace sw
