#include "engine/asteroids/Levels.h"

#include "engine/asteroids/Lives.h"
#include "engine/asteroids/Placement.h"
#include "engine/asteroids/kinds/Rocks.h"

namespace sw {
namespace {

constexpr int pauseAfterWin = 5 * ticksPerSecond / 2;

void startLevel(World &world, const LevelConfig &config)
{
    const Level &level = config.level();
    const PlayerState before = world.player;
    world.phase = Phase::Playing;
    world.player = {.score = before.score, .lives = before.lives, .livesGranted = before.livesGranted};
    world.progress = {.level = level.id, .startScore = before.score};
    world.bodies.clear();
    followLivesSetting(world, config);

    for (std::size_t i = 0; i < level.bodies.size(); ++i) {
        const Body body = bodyFrom(level.bodies[i], i, config);
        if (body.kind == Kind::Ship && !world.ship())
            launchShip(world, body, 0);
        else
            world.add(body);
    }
    if (!world.ship())
        launchShip(world, spawnedBody({.kind = Kind::Ship}, 0, config), config.ticks("respawn.godMode"));
    world.player.start = *world.ship();
    world.player.start.ticksLeft.reset();
}

bool goalReached(const World &world, const LevelConfig &config)
{
    const GoalType type = config.level().goal.type;
    return type != GoalType::None && goalRemaining(world, config) == 0 &&
           (type != GoalType::Clear || !rocksToCome(world, config));
}

} // namespace

World startGame(const GameConfig &gameConfig, LevelId level, std::uint64_t seed, std::int64_t score, int revision)
{
    World world;
    world.revision = revision;
    world.random = Random(seed);
    world.player.score = score;
    startLevel(world, gameConfig.forLevel(level));
    return world;
}

std::int64_t goalRemaining(const World &world, const LevelConfig &config)
{
    const Goal &goal = config.level().goal;
    switch (goal.type) {
    case GoalType::Clear:
        return std::ranges::count_if(world.bodies, [](const Body &body) {
            return (body.isRock() || body.kind == Kind::Saucer) && !body.traits.indestructible;
        });
    case GoalType::Survive:
        return std::max(toTicks(goal.target) - world.progress.ticks + ticksPerSecond - 1, 0) / ticksPerSecond;
    case GoalType::Score:
        return std::max<std::int64_t>(
            std::llround(std::ceil(goal.target)) - (world.player.score - world.progress.startScore), 0);
    case GoalType::None:
        break;
    }
    return 0;
}

void pursueGoal(World &world, const GameConfig &gameConfig, Events &events)
{
    Progress &progress = world.progress;
    if (world.phase == Phase::Playing) {
        ++progress.ticks;
        if (goalReached(world, gameConfig.forLevel(progress.level))) {
            world.phase = gameConfig.levelAfter(progress.level) ? Phase::LevelWon : Phase::Victory;
            events.push_back({EventType::LevelWon});
        }
    } else if (world.phase == Phase::LevelWon && ++progress.wonTicks >= pauseAfterWin) {
        if (const std::optional<LevelId> next = gameConfig.levelAfter(progress.level)) {
            startLevel(world, gameConfig.forLevel(*next));
            events.push_back({EventType::LevelStarted});
        } else {
            world.phase = Phase::Victory; // The levels after it were deleted during the pause.
        }
    }
}

} // namespace sw
