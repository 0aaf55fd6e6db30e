#include "engine/arcade/Levels.h"

#include "engine/arcade/Destruction.h"
#include "engine/arcade/Lives.h"
#include "engine/arcade/Placement.h"
#include "engine/arcade/contacts/Pairs.h"
#include "engine/arcade/native/Rocks.h"
#include "engine/arcade/revisions/OldKinds.h"
#include "engine/arcade/rules/Counters.h"
#include "engine/arcade/rules/RuleRunner.h"
#include "engine/arcade/rules/Timers.h"

namespace sw {
namespace {

constexpr int pauseAfterWin = 5 * ticksPerSecond / 2;

/// The distance between the centres of two ships that start side by side, in bounding radii.
constexpr double shipSpacing = 4;

/// Makes a ship the one that a player starts the level with. A player who is out does not get it.
void giveShip(World &world, std::size_t index, Body ship, int godTicks)
{
    PlayerState &player = world.players[index];
    ship.owner = static_cast<std::uint8_t>(index);
    ship.owned = true;
    player.state = ShipState::Lost;
    if (!player.isOut())
        launchShip(world, ship, godTicks);
    player.start = player.isOut() ? ship : *world.ship(index);
    // A lifetime that the level gave the ship applies only to the player's first ship.
    if (ship.own.has(Property::Lifetime))
        player.start.ticksLeft.reset();
}

Body shipBeside(const Body &first, const World &world, const LevelConfig &config)
{
    Body ship = first;
    const Vec step = perpendicular(direction(ship.angle)) * (shipSpacing * config.reachOf(ship));
    ship.position += config.field().box().contains(ship.position + 1.5 * step) ? step : -step;
    Barriers(world, config).keepOnSide(first.position, ship, {});
    return ship;
}

void noteFoes(World &world, const LevelConfig &config)
{
    if (!world.progress.hadFoes && config.level().goal.type == GoalType::Clear)
        world.progress.hadFoes = goalRemaining(world, config) > 0;
}

void startLevel(World &world, const LevelConfig &config)
{
    const Level &level = config.level();
    world.phase = Phase::Playing;
    const bool waitsForTheStart = world.revision >= revision::startRulesComeFirst;
    world.progress = {
        .level = level.id, .startScore = world.score(), .isOpening = waitsForTheStart, .hadFoes = !waitsForTheStart};
    world.bodies.clear();
    world.inUse = {};
    world.attachments.clear();
    world.ties.clear();
    world.lastWaits.clear();
    followCounters(world, config.kinds());
    for (std::size_t i = 0; i < world.players.size(); ++i) {
        resetSettings(world, i);
        resetCounters(world, config.kinds(), i, Reset::Level);
        PlayerState &player = world.players[i];
        player = {.score = player.score,
                  .scoreFraction = player.scoreFraction,
                  .scoreLost = player.scoreLost,
                  .lives = player.lives,
                  .livesGranted = player.livesGranted,
                  .keysDown = player.keysDown,
                  .pointer = player.pointer};
    }
    followLivesSetting(world, config);

    std::size_t ships = 0;
    for (std::size_t i = 0; i < level.bodies.size(); ++i) {
        const Body body = bodyFrom(level.bodies[i], i, config);
        if (body.has(Property::Control) && ships < world.players.size())
            giveShip(world, ships++, body, 0);
        else
            world.add(body);
    }
    for (; ships < world.players.size(); ++ships) {
        const Body ship =
            ships == 0 ? newBody(usualKind::player, 0, config) : shipBeside(world.players[0].start, world, config);
        giveShip(world, ships, ship, config.ticks("respawn.godMode"));
    }
    noteFoes(world, config);
}

bool goalReached(const World &world, const LevelConfig &config)
{
    const GoalType type = config.level().goal.type;
    if (type == GoalType::None || world.progress.isOpening || goalRemaining(world, config) > 0)
        return false;
    return type != GoalType::Clear || (world.progress.hadFoes && !rocksToCome(world, config));
}

} // namespace

World startGame(const GameConfig &gameConfig, LevelId level, std::uint64_t seed, std::int64_t score, int revision,
                int players)
{
    World world;
    world.revision = revision;
    world.random = Random(seed);
    world.cosmeticRandom = Random(~seed);
    const LevelConfig &config = gameConfig.forLevel(level);
    world.players.resize(static_cast<std::size_t>(players > 0 ? players : config.integer("game.players")));
    world.players[0].score = score;
    startLevel(world, config);
    return world;
}

std::optional<std::size_t> winnerOf(const World &world, const LevelConfig &config)
{
    if (world.progress.winner)
        return world.progress.winner;
    const auto loser = std::ranges::find_if(world.players, &PlayerState::isOut);
    if (world.phase != Phase::Victory || !isVersus(world, config) || loser == world.players.end())
        return {};
    return loser == world.players.begin() ? 1 : 0;
}

bool isToBeCleared(const Body &body, const World &world)
{
    const bool isAShot = world.revision >= revision::solidBodies ? body.has(Property::Shot) : old::isBullet(body);
    return body.isFoe() && !isAShot && !body.has(Property::Indestructible);
}

std::int64_t goalRemaining(const World &world, const LevelConfig &config)
{
    const Goal &goal = config.level().goal;
    switch (goal.type) {
    case GoalType::Clear:
        return std::ranges::count_if(world.bodies, [&world](const Body &body) { return isToBeCleared(body, world); });
    case GoalType::Survive:
        return std::max(toTicks(goal.target) - world.progress.ticks + ticksPerSecond - 1, 0) / ticksPerSecond;
    case GoalType::Score:
        return std::max<std::int64_t>(
            std::llround(std::ceil(goal.target)) - (world.score() - world.progress.startScore), 0);
    case GoalType::None:
        break;
    }
    return 0;
}

void pursueGoal(Tick &tick, const GameConfig &gameConfig)
{
    World &world = tick.world;
    Progress &progress = world.progress;
    if (world.phase == Phase::Playing || tick.wonByARule) {
        ++progress.ticks;
        noteFoes(world, tick.config);
        const bool duelIsOver = isVersus(world, tick.config) && std::ranges::any_of(world.players, &PlayerState::isOut);
        if (!tick.wonByARule && !duelIsOver && !goalReached(world, tick.config))
            return;
        // The phase becomes `Victory` only after the `won` rules have run, so that what they destroy still scores.
        world.phase = Phase::LevelWon;
        tick.events.push_back({EventType::LevelWon});
        runAllRules(tick, bitOf(Trigger::Won));
        eraseTheGone(tick);
        if (duelIsOver || !gameConfig.levelAfter(progress.level))
            world.phase = Phase::Victory;
    } else if (world.phase == Phase::LevelWon && ++progress.wonTicks >= pauseAfterWin) {
        if (const std::optional<LevelId> next = gameConfig.levelAfter(progress.level)) {
            startLevel(world, gameConfig.forLevel(*next));
            tick.events.push_back({EventType::LevelStarted});
        } else {
            world.phase = Phase::Victory; // The remaining levels were deleted during the pause.
        }
    }
}

} // namespace sw
