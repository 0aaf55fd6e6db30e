#include "engine/arcade/rules/Probe.h"

#include "engine/arcade/Placement.h"
#include "engine/arcade/Step.h"
#include "engine/arcade/rules/Counters.h"
#include "engine/arcade/rules/Evaluator.h"

namespace sw {

std::optional<double> probe(const Formula &formula, BodyId body, World world, const GameConfig &gameConfig,
                            const Inputs &inputs)
{
    const LevelConfig &config = gameConfig.forLevel(world.progress.level);
    // The project may have been edited while the game was paused.
    followCounters(world, config.kinds());
    if (world.followed != gameConfig.projectPointer()) {
        for (Body &each : world.bodies)
            followEdit(each, config);
    }
    if (!world.progress.view)
        followView(world, config);

    Workspace memory;
    Tick tick{world, config, inputs, memory.events, memory.census, memory.dooms, memory.entrants, memory.halted};
    tick.levelTicks = world.progress.ticks;
    tick.noteNewIndices();
    return evaluate(formula, tick, {.body = indexOf(body, world)});
}

} // namespace sw
