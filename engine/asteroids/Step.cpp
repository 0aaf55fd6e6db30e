#include "engine/asteroids/Step.h"

#include "engine/asteroids/Hits.h"
#include "engine/asteroids/Levels.h"
#include "engine/asteroids/Lives.h"
#include "engine/asteroids/Placement.h"
#include "engine/asteroids/kinds/Rocks.h"
#include "engine/asteroids/kinds/Saucers.h"
#include "engine/asteroids/kinds/Ship.h"

namespace sw {
namespace {

/// This is how an edit reaches a running game.
void followProject(World &world, const LevelConfig &config)
{
    followLivesSetting(world, config);
    followPace(world, config);
    for (Body &body : world.bodies)
        followKind(body, config);
}

void wrapBodies(World &world, const LevelConfig &config)
{
    const Field field = config.field();
    for (Body &body : world.bodies) {
        if (body.kind == Kind::Saucer && hasCrossed(body, config))
            body.gone = true;
        wrap(body, field, config.reachOf(body));
        if (body.isRock() && !body.traits.fixed)
            keepInSight(body, world, config);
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

const Events &step(World &world, const GameConfig &gameConfig, const Input &input, Workspace &workspace)
{
    const LevelConfig &config = gameConfig.forLevel(world.progress.level);
    Events &events = workspace.events;
    events.clear();
    followProject(world, config);

    if (input.hyperspace)
        enterHyperspace(world, config, events);
    const double steering = steerShip(world, config, input, events);
    steerSaucers(world, config, events);

    for (Body &body : world.bodies)
        move(body, body.id == world.player.ship ? steering : 0);
    collide(world, config, workspace.finder, events);
    wrapBodies(world, config);
    expireBodies(world, events);

    tendShip(world, config, events);
    if (world.phase == Phase::Playing) {
        sendRocks(world, config);
        sendSaucers(world, config);
    }
    pursueGoal(world, gameConfig, events);
    ++world.tick;
    return events;
}

} // namespace sw
