#pragma once

#include "engine/recording/History.h"

#include <functional>

// A whole game as what it takes to play it again: a project, a start and the inputs. Hashes show whether it went alike.

namespace sw {

/// Is called after each tick of a game that is played through, and returns false to stop it there.
template <class Game>
using BasicTickVisitor =
    std::function<bool(const typename Game::Input &, const typename Game::Events &, const typename Game::State &)>;

template <class Game>
struct BasicReplay : Game::Start {
    using State = typename Game::State;
    using Input = typename Game::Input;
    using Visitor = BasicTickVisitor<Game>;

    static constexpr int hashTicks = ticksPerSecond;
    static constexpr std::int64_t mostTicks = std::int64_t{4} * 3600 * ticksPerSecond;

    /// The same inputs, for some ticks in a row.
    struct Run {
        std::int64_t ticks = 0;
        Input inputs;
    };

    /// A game that has yet to start. The arguments are those of the game's `startOf`.
    template <class... Arguments>
    static BasicReplay of(const GameConfig &gameConfig, const Arguments &...arguments)
    {
        BasicReplay replay{Game::startOf(gameConfig, arguments...), gameConfig.projectPointer()};
        replay.lastHash = replay.hashes.emplace_back(stateHash(replay.start(gameConfig)));
        return replay;
    }

    bool isOf(const GameConfig &config) const
    {
        return config.projectPointer() == project || config.project() == *project;
    }
    bool hasKnownRevision() const { return this->revision >= 1 && this->revision <= Game::latestRevision; }
    State start(const GameConfig &gameConfig) const { return Game::firstState(gameConfig, *this); }
    /// An empty history with room for all of it.
    BasicHistory<Game> emptyHistory(const GameConfig &gameConfig) const;
    /// `world` is as the tick left it.
    void record(const Input &inputs, const State &world);
    /// Forgets what came after a world's tick.
    void cutAt(const State &world);

    ProjectPointer project;
    std::int64_t ticks = 0;
    std::vector<Run> runs;
    std::vector<std::uint64_t> hashes; ///< At tick 0, and after every `hashTicks`.
    std::uint64_t lastHash = 0; ///< Set it before the replay is saved.
};

template <class Game>
struct BasicPlayback {
    typename Game::State world; ///< At the end.
    std::optional<std::int64_t> divergence; ///< The first tick whose hash was found to differ.
};

/// Plays a replay under the config of its project.
template <class Game>
BasicPlayback<Game> playBack(const BasicReplay<Game> &replay, const GameConfig &gameConfig,
                             const typename BasicReplay<Game>::Visitor &visit = {});

using Replay = BasicReplay<AsteroidsGame>;
using Playback = BasicPlayback<AsteroidsGame>;
using TickVisitor = Replay::Visitor;

} // namespace sw
