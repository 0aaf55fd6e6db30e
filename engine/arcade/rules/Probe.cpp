#include "engine/arcade/rules/Probe.h"

#include "engine/arcade/Placement.h"
#include "engine/arcade/rules/Counters.h"
#include "engine/arcade/rules/Evaluator.h"

namespace sw {

Probe::Probe(World world, const LevelConfig &config, const Inputs &inputs)
    : m_world(std::move(world)),
      m_inputs(inputs),
      m_tick{m_world, config, m_inputs, m_events, m_census, m_dooms, m_noBodies, m_noBodies}
{
    followCounters(m_world, config.kinds());
    if (!m_world.progress.view)
        followView(m_world, config);
    // If no rule needs the view, the world has none. Use a view of the ships, which is what the screen follows.
    if (!m_world.progress.view)
        m_world.progress.view = {viewOfTheShips(m_world, config)};
    m_tick.levelTicks = m_world.progress.ticks;
    m_tick.noteNewIndices();
}

std::optional<double> Probe::valueOf(const Formula &formula, BodyId body)
{
    return evaluate(formula, m_tick, {.body = indexOf(body, m_world)});
}

RuleText Probe::valueOf(const CompiledText &text, const Body &body)
{
    return evaluate(text, m_tick, {.body = indexOf(body.id, m_world), .remains = &body});
}

std::optional<double> probe(const Formula &formula, BodyId body, World world, const GameConfig &gameConfig,
                            const Inputs &inputs)
{
    const LevelConfig &config = gameConfig.forLevel(world.progress.level);
    if (world.followed != gameConfig.projectPointer()) {
        for (Body &each : world.bodies)
            followEdit(each, config);
    }
    return Probe(std::move(world), config, inputs).valueOf(formula, body);
}

} // namespace sw
