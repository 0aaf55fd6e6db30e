#include "engine/asteroids/Step.h"

#include "engine/asteroids/Destruction.h"
#include "engine/asteroids/Hits.h"
#include "engine/asteroids/Levels.h"
#include "engine/asteroids/Lives.h"
#include "engine/asteroids/Placement.h"
#include "engine/asteroids/kinds/Rocks.h"
#include "engine/asteroids/kinds/Saucers.h"
#include "engine/asteroids/kinds/Ship.h"
#include "engine/asteroids/rules/Attachments.h"
#include "engine/asteroids/rules/Forces.h"
#include "engine/asteroids/rules/Variables.h"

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

void meetEdge(Tick &tick, Body &body, Edge edge, double half, int axis)
{
    // One that is on its way in, as a new rock is, may pass.
    if (body.position[axis] * body.velocity[axis] <= 0)
        return;
    if (edge == Edge::Remove) {
        remove(tick, tick.world.indexOf(body));
        return;
    }
    const double limit = std::copysign(half, body.position[axis]);
    const double inside = edge == Edge::Bounce ? std::clamp(2 * limit - body.position[axis], -half, half) : limit;
    body.travel[axis] += inside - body.position[axis];
    body.position[axis] = inside;
    body.velocity[axis] = edge == Edge::Bounce ? -body.velocity[axis] : 0;
}

/// Wraps, bounces, stops or removes each body that has crossed an edge of the field, as its kind says.
void applyEdges(Tick &tick)
{
    const LevelConfig &config = tick.config;
    const Field field = config.field();
    const Vec half = field.extent / 2.0;
    for (Body &body : tick.world.bodies) {
        if ((std::abs(body.position.x) <= half.x && std::abs(body.position.y) <= half.y) || body.isAttached())
            continue;
        const std::array<Edge, 2> edges = config.kindOf(body).edges;
        if (body.kind == Kind::Saucer && edges[0] == Edge::Wrap && hasCrossed(body, config))
            remove(tick, tick.world.indexOf(body));
        for (int axis = 0; axis < 2; ++axis) {
            if (edges[axis] == Edge::Wrap)
                wrap(body, field, config.reachOf(body), axis);
            else if (std::abs(body.position[axis]) > half[axis])
                meetEdge(tick, body, edges[axis], half[axis], axis);
        }
        if (body.isRock() && !body.traits.fixed)
            keepInSight(body, tick.world, config);
    }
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
