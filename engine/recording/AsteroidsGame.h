#pragma once

#include "engine/arcade/Levels.h"
#include "engine/arcade/Step.h"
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

    /// Together with the project, this decides the first state.
    struct Start {
        int revision = latestRevision;
        LevelId level = LevelId::None;
        std::uint64_t seed = 1;
        std::int64_t startScore = 0;
        int players = 1;
    };

    /// If `players` is 0, the setting `game.players` decides.
    static Start startOf(const GameConfig &config, LevelId level, std::uint64_t seed, std::int64_t score = 0,
                         int players = 0)
    {
        return {latestRevision, level, seed, score,
                players > 0 ? players : config.forLevel(level).integer("game.players")};
    }
    static State firstState(const GameConfig &config, const Start &start)
    {
        return startGame(config, start.level, start.seed, start.startScore, start.revision, start.players);
    }
    static const Events &step(State &world, const GameConfig &config, const Input &inputs, Workspace &workspace)
    {
        return sw::step(world, config, inputs, workspace);
    }
    static TickMarks marksOf(const Events &events)
    {
        TickMarks marks{has(events, EventType::Hit),
                        has(events, EventType::LifeLost) || has(events, EventType::LifeTaken)};
        for (const RuleReport &report : events.rules.reports()) {
            if (report.outcome == RuleReport::Outcome::Fired && marks.fired.size() < TickMarks::mostFirings)
                marks.fired.push_back(report.rule);
        }
        return marks;
    }
};

} // namespace sw
