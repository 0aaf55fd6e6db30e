#pragma once

#include "engine/asteroids/Step.h"
#include "engine/content/GameId.h"
#include "engine/recording/TickMarks.h"

namespace sw {

/// All that histories, replays and timelines need to know of a game. `DangerousGame` has the same members.
struct AsteroidsGame {
    static constexpr GameId id = GameId::Asteroids;
    static constexpr int latestRevision = revision::latest;

    using State = World;
    using Input = Inputs;
    using Events = sw::Events;
    using Workspace = sw::Workspace;

    /// With the project, it decides the first state.
    struct Start {
        int revision = latestRevision;
        LevelId level = LevelId::None;
        std::uint64_t seed = 1;
        std::int64_t startScore = 0;
        int players = 1;
    };

    /// With 0 players, the setting decides.
    static Start startOf(const GameConfig &config, LevelId level, std::uint64_t seed, std::int64_t score = 0,
                         int players = 0);
    static State firstState(const GameConfig &config, const Start &start);
    static const Events &step(State &world, const GameConfig &config, const Input &inputs, Workspace &workspace)
    {
        return sw::step(world, config, inputs, workspace);
    }
    static TickMarks marksOf(const Events &events);
};

} // namespace sw
