#include "engine/asteroids/Levels.h"

#include "engine/asteroids/Lives.h"
#include "engine/asteroids/Placement.h"
#include "engine/asteroids/Rocks.h"

namespace sw {
namespace {

constexpr int pauseAfterWin = 5 * ticksPerSecond / 2;

void startLevel(World &world, const Rules &rules)
{
    const Level &level = rules.level();
    const Player before = world.player;
    world.phase = Phase::Playing;
    world.player = {.score = before.score, .lives = before.lives, .livesGranted = before.livesGranted};
    world.progress = {.level = level.id, .startScore = before.score};
    world.bodies.clear();
    followLivesSetting(world, rules);

    for (std::size_t i = 0; i < level.bodies.size(); ++i) {
        const Body body = bodyFrom(level.bodies[i], i, rules);
        if (body.kind == Kind::Ship && !world.ship())
            launchShip(world, body, 0);
        else
            world.add(body);
    }
    if (!world.ship())
        launchShip(world, spawnedBody({.kind = Kind::Ship}, 0, rules), rules.ticks("respawn.godMode"));
    world.player.start = *world.ship();
    world.player.start.ticksLeft.reset();
}

bool goalReached(const World &world, const Rules &rules)
{
    const GoalType type = rules.level().goal.type;
    return type != GoalType::None && goalRemaining(world, rules) == 0 &&
           (type != GoalType::Clear || !rocksToCome(world, rules));
}

} // namespace

World startGame(const Rulebook &rulebook, LevelId level, std::uint64_t seed, std::int64_t score, int revision)
{
    World world;
    world.revision = revision;
    world.random = Random(seed);
    world.player.score = score;
    startLevel(world, rulebook.rulesOf(level));
    return world;
}

std::int64_t goalRemaining(const World &world, const Rules &rules)
{
    const Goal &goal = rules.level().goal;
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

void pursueGoal(World &world, const Rulebook &rulebook, Events &events)
{
    Progress &progress = world.progress;
    if (world.phase == Phase::Playing) {
        ++progress.ticks;
        if (goalReached(world, rulebook.rulesOf(progress.level))) {
            world.phase = rulebook.levelAfter(progress.level) ? Phase::LevelWon : Phase::Victory;
            events.push_back({EventType::LevelWon});
        }
    } else if (world.phase == Phase::LevelWon && ++progress.wonTicks >= pauseAfterWin) {
        if (const std::optional<LevelId> next = rulebook.levelAfter(progress.level)) {
            startLevel(world, rulebook.rulesOf(*next));
            events.push_back({EventType::LevelStarted});
        } else {
            world.phase = Phase::Victory; // The levels after it were deleted during the pause.
        }
    }
}

} // namespace sw
