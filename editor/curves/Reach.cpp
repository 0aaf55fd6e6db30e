#include "editor/curves/Reach.h"

#include "engine/arcade/Levels.h"
#include "engine/arcade/Step.h"
#include "engine/playtest/Playtest.h"

namespace sw {
namespace {

constexpr std::uint64_t games = 3;
/// The limit on work, counted in bodies summed over all ticks, including the ticks that the pilot simulates ahead.
constexpr std::int64_t mostWork = 1'500'000;
constexpr std::int64_t workOfATick = 10;

} // namespace

bool usesDifficultyCurves(const Project &project)
{
    return project.levels.empty() || std::ranges::any_of(project.levels, &Level::spawn);
}

Reach reachOf(const GameConfig &gameConfig, LevelId level)
{
    Reach reach;
    if (!usesDifficultyCurves(gameConfig.project()))
        return reach;
    Budget budget(mostWork);
    Workspace workspace;
    for (std::uint64_t seed = 1; seed <= games; ++seed) {
        World world = startGame(gameConfig, level == LevelId::None ? gameConfig.project().firstLevel() : level, seed);
        Crew crew(Skill::Average, seed);
        Reach game;
        while (!world.isFinished() && world.progress.ticks < Trial::usualSeconds * ticksPerSecond &&
               (level == LevelId::None || !world.isWon())) {
            const Events &events = step(world, gameConfig, crew.decide(world, gameConfig), workspace);
            const bool isOverloaded = has(events, EventType::Overloaded) || has(events, EventType::RulesOverloaded);
            budget.spend(workOfATick + std::ssize(world.bodies));
            if (isOverloaded || budget.left() < crew.work())
                return reach;
            if (gameConfig.forLevel(world.progress.level).level().spawn)
                game = {static_cast<double>(world.score()), std::max(game.seconds, toSeconds(world.progress.ticks))};
        }
        budget.spend(crew.work());
        reach = {std::max(reach.score, game.score), std::max(reach.seconds, game.seconds)};
    }
    return reach;
}

} // namespace sw
