#pragma once

#include "engine/asteroids/Step.h"

#include <functional>

// A whole game as what it takes to play it again: a project, a seed and the inputs. Hashes show whether it went alike.

namespace sw {

struct Replay {
    static constexpr int hashTicks = ticksPerSecond;
    static constexpr std::int64_t mostTicks = std::int64_t{4} * 3600 * ticksPerSecond;

    /// The same inputs, for some ticks in a row.
    struct Run {
        std::int64_t ticks = 0;
        Inputs inputs;
    };

    /// A game that has yet to start. With 0 players, the setting decides.
    static Replay of(const GameConfig &gameConfig, LevelId level, std::uint64_t seed, std::int64_t startScore = 0,
                     int players = 0);

    bool isOf(const GameConfig &config) const
    {
        return config.projectPointer() == project || config.project() == *project;
    }
    World start(const GameConfig &gameConfig) const;
    /// `world` is as the tick left it.
    void record(const Inputs &inputs, const World &world);
    /// Forgets what came after a world's tick.
    void cutAt(const World &world);

    ProjectPointer project;
    int revision = revision::latest;
    LevelId level = LevelId::None;
    std::uint64_t seed = 1;
    std::int64_t startScore = 0;
    int players = 1;
    std::int64_t ticks = 0;
    std::vector<Run> runs;
    std::vector<std::uint64_t> hashes; ///< At tick 0, and after every `hashTicks`.
    std::uint64_t lastHash = 0; ///< Set it before the replay is saved.
};

struct Playback {
    World world; ///< At the end.
    std::optional<std::int64_t> divergence; ///< The first tick whose hash was found to differ.
};

/// Is called after each tick of a game that is played through, and returns false to stop it there.
using TickVisitor = std::function<bool(const Inputs &, const Events &, const World &)>;

/// Plays a replay under the config of its project.
Playback playBack(const Replay &replay, const GameConfig &gameConfig, const TickVisitor &visit = {});

} // namespace sw
