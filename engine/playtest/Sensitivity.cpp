#include "engine/playtest/Sensitivity.h"

#include "engine/arcade/Levels.h"
#include "engine/math/Hasher.h"
#include "engine/playtest/pilot/Simulator.h"

namespace sw {
namespace {

constexpr int secondsPlayed = 15;

/// Limits the work on one game, so a crowded game is played for a shorter time. See `Simulator::work`.
constexpr std::int64_t mostWorkOfAGame = 40'000;

} // namespace

Sensitivity::Sensitivity(const Project &project, LevelId level) : m_project(project), m_level(level)
{
    const GameConfig gameConfig(project);
    Budget budget(mostWorkOfAGame);
    playTrial(gameConfig, {.seconds = secondsPlayed, .level = level},
              [&](const Inputs &inputs, const Events & /*events*/, const World &world) {
                  m_inputs.push_back(inputs);
                  return budget.spend(Simulator::workOfATick(world)) && world.tick < toTicks(secondsPlayed);
              });
    m_course = courseOf(gameConfig);
}

/// A hash of where the first player and the foes were, and of how the game stood, in each tick.
std::uint64_t Sensitivity::courseOf(const GameConfig &gameConfig) const
{
    const Trial trial{.level = m_level};
    World world = startGame(gameConfig, trial.start(gameConfig.project()), trial.seed);
    Workspace workspace;
    Budget budget(2 * mostWorkOfAGame);
    Hasher hasher;
    for (auto inputs = m_inputs.begin(); inputs != m_inputs.end() && budget.spend(Simulator::workOfATick(world));
         ++inputs) {
        step(world, gameConfig, *inputs, workspace);
        hasher.add(world.phase, world.score());
        for (const Body &body : world.bodies) {
            if (body.isFoe() || world.isAPlayersShip(body))
                hasher.add(body.position);
        }
    }
    return hasher.value();
}

bool Sensitivity::hasAnEffect(const Parameter &parameter) const
{
    const Range &range = parameter.range;
    const double step = std::max(std::abs(parameter.value) / 2, parameter.whole || parameter.value == 0 ? 1.0 : 0.0);
    const double other = parameter.value + (range.contains(parameter.value + step) ? step : -step);
    Project changed = m_project;
    parameter.set(changed, std::clamp(parameter.whole ? std::round(other) : other, range.min, range.max));
    return courseOf(GameConfig(std::move(changed))) != m_course;
}

} // namespace sw
