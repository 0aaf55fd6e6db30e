#pragma once

#include "engine/arcade/Levels.h"
#include "engine/arcade/Step.h"

namespace sw {

/// A field of rocks in play, after the rocks that were placed on each other have come apart.
struct OurRocks {
    explicit OurRocks(Project project, int settlingTicks = 60) : gameConfig(std::move(project))
    {
        for (int i = 0; i < settlingTicks; ++i)
            tick();
    }

    /// Returns the bounces.
    std::size_t tick() { return step(world, gameConfig, {}, workspace).size(); }
    const LevelConfig &config() const { return gameConfig.forLevel(world.progress.level); }
    std::span<const Body> rocks() const { return std::span(world.bodies).first(config().level().bodies.size()); }

    GameConfig gameConfig;
    World world = startGame(gameConfig, gameConfig.project().firstLevel(), 1);
    Workspace workspace;
};

} // namespace sw
