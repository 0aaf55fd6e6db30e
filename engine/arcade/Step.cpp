#include "engine/arcade/Step.h"

#include "engine/arcade/Destruction.h"
#include "engine/arcade/Edges.h"
#include "engine/arcade/Hits.h"
#include "engine/arcade/Levels.h"
#include "engine/arcade/Lives.h"
#include "engine/arcade/Placement.h"
#include "engine/arcade/native/Rocks.h"
#include "engine/arcade/native/Saucers.h"
#include "engine/arcade/native/Ship.h"
#include "engine/arcade/rules/Attachments.h"
#include "engine/arcade/rules/Forces.h"
#include "engine/arcade/rules/Variables.h"

namespace sw {
namespace {

/// This is how an edit reaches a running game.
void followProject(Tick &tick, Workspace &workspace)
{
    World &world = tick.world;
    const LevelConfig &config = tick.config;
    followLivesSetting(world, config);
    followPace(world, config);
    followCounters(world, config.kinds());
    followRules(tick, workspace.ruleStates);
    for (Body &body : world.bodies) {
        body.turn = 0;
        followKind(body, config);
        if (body.side == Side::Player)
            followPlayer(body, {config, world.players[body.owner]});
        if (!isBuiltIn(body.kind) && !config.kindOf(body).exists)
            remove(tick, world.indexOf(body));
    }
}

void steer(Tick &tick)
{
    for (std::size_t player = 0; player < tick.world.players.size(); ++player) {
        if (tick.inputs[player].hyperspace)
            enterHyperspace(tick, player);
        steerShip(tick, player);
    }
    steerSaucers(tick.world, tick.config, tick.events);
    applyForces(tick);
}

void expireBodies(Tick &tick)
{
    for (const Body &body : tick.world.bodies) {
        if (body.ticksLeft.value_or(1) <= 0)
            remove(tick, tick.world.indexOf(body));
    }
    eraseTheGone(tick);
}

} // namespace

const Events &step(World &world, const GameConfig &gameConfig, const Inputs &inputs, Workspace &workspace)
{
    const LevelConfig &config = gameConfig.forLevel(world.progress.level);
    Tick tick{world, config, inputs, workspace.events, workspace.census, workspace.dooms};
    tick.events.clear();
    tick.events.rules.clear();
    tick.census.start(world, config.kinds(), tick.budget);
    followProject(tick, workspace);

    steer(tick);

    for (Body &body : world.bodies)
        move(body);
    moveAttached(world, config.field());
    tick.census.noteMoves();

    collide(tick, workspace.finder);

    applyEdges(tick);
    placeAttached(world, config.field());
    tick.census.noteMoves();

    expireTimers(tick);
    runAllRules(tick, bitOf(Trigger::Start) | bitOf(Trigger::Every) | bitOf(Trigger::When));

    expireBodies(tick);
    for (std::size_t player = 0; player < world.players.size(); ++player)
        tendShip(tick, player);
    if (world.phase == Phase::Playing) {
        sendRocks(world, config);
        sendSaucers(world, config);
    }
    pursueGoal(tick, gameConfig);

    if (tick.budget.isSpent() || tick.hasTooManyRules)
        tick.events.push_back({EventType::RulesOverloaded});
    if (tick.fieldIsFull)
        tick.events.push_back({EventType::FieldFull});
    ++world.tick;
    return tick.events;
}

} // namespace sw
