#include "engine/asteroids/Step.h"

#include "engine/asteroids/Hits.h"
#include "engine/asteroids/Levels.h"
#include "engine/asteroids/Lives.h"
#include "engine/asteroids/Placement.h"
#include "engine/asteroids/Rocks.h"
#include "engine/asteroids/Saucers.h"
#include "engine/asteroids/Ship.h"

namespace sw {
namespace {

/// This is how an edit reaches a running game.
void followProject(World &world, const Rules &rules)
{
    followLivesSetting(world, rules);
    followPace(world, rules);
    for (Body &body : world.bodies)
        followKind(body, rules);
}

void wrapBodies(World &world, const Rules &rules)
{
    const Field field = rules.field();
    for (Body &body : world.bodies) {
        if (body.kind == Kind::Saucer && hasCrossed(body, rules))
            body.gone = true;
        wrap(body, field, rules.reachOf(body));
        if (body.isRock() && !body.traits.fixed)
            keepInSight(body, world, rules);
    }
}

void expireBodies(World &world, Events &events)
{
    const auto expired = [](const Body &body) { return body.gone || body.ticksLeft.value_or(1) <= 0; };
    if (const Body *ship = world.ship(); ship && expired(*ship))
        loseLife(world, *ship, events);
    std::erase_if(world.bodies, expired);
}

} // namespace

const Events &step(World &world, const Rulebook &rulebook, const Input &input, Workspace &workspace)
{
    const Rules &rules = rulebook.rulesOf(world.progress.level);
    Events &events = workspace.events;
    events.clear();
    followProject(world, rules);

    if (input.hyperspace)
        enterHyperspace(world, rules, events);
    const double steering = steerShip(world, rules, input, events);
    steerSaucers(world, rules, events);

    for (Body &body : world.bodies)
        move(body, body.id == world.player.ship ? steering : 0);
    collide(world, rules, workspace.finder, events);
    wrapBodies(world, rules);
    expireBodies(world, events);

    tendShip(world, rules, events);
    if (world.phase == Phase::Playing) {
        sendRocks(world, rules);
        sendSaucers(world, rules);
    }
    pursueGoal(world, rulebook, events);
    ++world.tick;
    return events;
}

} // namespace sw
