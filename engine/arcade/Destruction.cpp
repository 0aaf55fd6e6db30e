#include "engine/arcade/Destruction.h"

#include "engine/arcade/Lives.h"
#include "engine/arcade/native/Rocks.h"
#include "engine/arcade/rules/Attachments.h"
#include "engine/arcade/rules/RuleRunner.h"

#include <utility>

namespace sw {
namespace {

int worthOf(const Body &body, Tick &tick)
{
    const Traits &traits = tick.config.traitsOf(body);
    if (body.has(Property::Splits) && !traits.states(Property::Points))
        return worthOfARock(body, tick);
    return static_cast<int>(traits[Property::Points]);
}

void destroy(Tick &tick, Doom doomed)
{
    World &world = tick.world;
    const Body victim = tick.asNow(doomed.body);
    int points = 0;
    if (doomed.scorer && !world.isFinished())
        points = worthOf(victim, tick);
    tick.events.push_back({EventType::Destroyed, victim, doomed.culprit == nobody ? Body() : tick.asNow(doomed.culprit),
                           static_cast<double>(points)});
    if (doomed.scorer)
        award(tick, *doomed.scorer, points);
    RuleContext context{doomed.body, doomed.culprit};
    if (world.revision >= revision::rulesKnowEachPlayer)
        context.chosenPlayer = doomed.scorer;
    runRulesOf(tick, context, bitOf(Trigger::Destroyed));

    world.bodies[doomed.body].doomed = false;
    remove(tick, doomed.body);
    if (victim.has(Property::Splits))
        split(tick, victim);
}

} // namespace

void setHealth(Tick &tick, const Doom &victim, double health)
{
    Body &body = tick.world.bodies[victim.body];
    if (body.gone || body.doomed)
        return;
    if (health > 0 && health < body.health && std::exchange(body.flash, Body::flashTicks) < Body::flashTicks)
        tick.events.push_back({EventType::Hurt, tick.asNow(victim.body)});
    if (health > 0)
        body.health = health;
    else
        doom(tick, victim);
}

void doom(Tick &tick, const Doom &victim)
{
    Body &body = tick.world.bodies[victim.body];
    if (body.gone || body.doomed || body.has(Property::Indestructible))
        return;
    body.doomed = true;
    tick.dooms.push_back(victim);
}

void destroyTheDoomed(Tick &tick)
{
    // A body's `destroyed` rules may doom more bodies. Those are appended to the list, and the same loop destroys them.
    if (tick.dooms.empty() || std::exchange(tick.isDestroying, true))
        return;
    for (std::size_t i = 0; i < tick.dooms.size(); ++i) // NOLINT(modernize-loop-convert): it grows.
        destroy(tick, tick.dooms[i]);
    tick.dooms.clear();
    tick.isDestroying = false;
}

void remove(Tick &tick, std::uint32_t index)
{
    Body &body = tick.world.bodies[index];
    if (body.gone || body.doomed)
        return;
    markGone(tick, body);
    removeAttached(tick, body);
    if (tick.world.isAPlayersShip(body))
        loseLife(tick, tick.asNow(index));
}

void markGone(Tick &tick, Body &body)
{
    body.gone = tick.anyGone = true;
    tick.census.noteGone(body);
}

void eraseTheGone(Tick &tick)
{
    if (!std::exchange(tick.anyGone, false))
        return;
    std::erase_if(tick.world.bodies, [](const Body &body) { return body.gone; });
    tick.noteNewIndices();
}

} // namespace sw
