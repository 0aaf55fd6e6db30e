#include "engine/arcade/Step.h"

#include "engine/arcade/Destruction.h"
#include "engine/arcade/Edges.h"
#include "engine/arcade/Invariants.h"
#include "engine/arcade/Levels.h"
#include "engine/arcade/Lives.h"
#include "engine/arcade/Placement.h"
#include "engine/arcade/native/Rocks.h"
#include "engine/arcade/native/Saucers.h"
#include "engine/arcade/native/Ship.h"
#include "engine/arcade/revisions/OldContacts.h"
#include "engine/arcade/revisions/OldKinds.h"
#include "engine/arcade/rules/Attachments.h"
#include "engine/arcade/rules/BodyMotion.h"
#include "engine/arcade/rules/Counters.h"
#include "engine/arcade/rules/Forces.h"
#include "engine/arcade/rules/Keys.h"
#include "engine/arcade/rules/RuleRunner.h"
#include "engine/arcade/rules/Ties.h"
#include "engine/arcade/rules/Timers.h"
#include "engine/arcade/rules/Tracks.h"
#include "engine/arcade/rules/Transitions.h"
#include "engine/arcade/rules/Waits.h"

namespace sw {
namespace {

/// Updates the bodies after an edit of the project, or after a rule has changed a player's settings.
void followEdits(Tick &tick, const ProjectPointer &project)
{
    World &world = tick.world;
    if (!tick.wasEdited)
        return;
    world.followed = project;
    for (Body &body : world.bodies) {
        if (world.revision < revision::solidBodies)
            old::keepLifetime(body);
        followEdit(body, tick.config);
        followPlayer(body, {tick.config, world.players[body.owner]});
        world.inUse = world.inUse | body.active;
        if (!tick.config.kindOf(body).exists)
            remove(tick, world.indexOf(body));
    }
    followTransitions(tick);
}

void prepare(Tick &tick, const ProjectPointer &project, Workspace &workspace)
{
    World &world = tick.world;
    const LevelConfig &config = tick.config;
    followLivesSetting(world, config);
    followPace(world, config);
    followCounters(world, config.kinds());
    tick.wasEdited = world.followed != project;
    followRules(tick, workspace.ruleStates);
    readKeys(tick);
    if (!world.progress.view)
        followView(world, config);
    followEdits(tick, project);
    for (Body &body : world.bodies) {
        body.turn = 0;
        // A ship's drag depends on its speed, and the last tick's thrust may have changed its shape.
        if (body.has(Property::Control)) {
            followTraits(body, config);
            followPlayer(body, {config, world.players[body.owner]});
        }
    }
}

void steer(Tick &tick)
{
    for (std::size_t player = 0; player < tick.world.players.size(); ++player) {
        if (tick.inputs[player].hyperspace)
            enterHyperspace(tick, player);
        steerShip(tick, player);
    }
    steerSaucers(tick);
}

void moveBodies(Tick &tick)
{
    rememberHeadings(tick);
    for (Body &body : tick.world.bodies)
        move(body);
    glide(tick);
    keepKinematicBodiesIn(tick);
    moveAttached(tick.world, tick.config.field());
    tick.census.noteMoves();
    if (!tick.world.inUse.has(Property::Along) && tick.world.ties.empty())
        return;
    followTracks(tick);
    holdTies(tick);
    moveWithTheirCarriers(tick.world, tick.config.field());
    tick.census.noteMoves();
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
    Tick tick{world,           config, inputs, workspace.events, workspace.census, workspace.dooms, workspace.entrants,
              workspace.halted};
    tick.events.clear();
    tick.events.rules.clear();
    tick.events.bounceSteps = 0;
    tick.noteNewIndices();
    prepare(tick, gameConfig.projectPointer(), workspace);

    runStartRules(tick);
    runKeyRules(tick);
    steer(tick);
    runAllRules(tick, bitOf(Trigger::Always));
    beginNextStep(tick);
    applyForces(tick);
    advanceTransitions(tick);

    moveBodies(tick);

    if (world.revision >= revision::solidBodies)
        settleContacts(tick, workspace.contacts);
    else
        old::settleContacts(tick, workspace.contacts.finder.queue);

    applyEdges(tick);
    wrapTiedBodies(tick);
    placeAttached(world, config.field());
    tick.census.noteMoves();

    expireTimers(tick);
    runWaitsThatAreDue(tick);
    runTimedRules(tick);
    beginNextStep(tick);

    expireBodies(tick);
    for (std::size_t player = 0; player < world.players.size(); ++player)
        tendShip(tick, player);
    if (world.phase == Phase::Playing) {
        sendRocks(tick);
        sendSaucers(world, config);
    }
    if (world.progress.view)
        followView(world, config);
    pursueGoal(tick, gameConfig);

    if (tick.budget.isSpent() || tick.cosmeticBudget.isSpent() || tick.hasTooManyRules)
        tick.events.push_back({EventType::RulesOverloaded});
    if (tick.fieldIsFull)
        tick.events.push_back({EventType::FieldFull});
    ++world.tick;
    followCosmetics(world, gameConfig.forLevel(world.progress.level));
    assertInvariants(tick);
    return tick.events;
}

} // namespace sw
