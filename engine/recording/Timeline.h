// One game with its past. The world can be stepped on, taken to any tick that the history holds, and played from there.
#pragma once

#include "engine/recording/Replay.h"

namespace sw {

template <class Game>
class BasicTimeline
{
public:
    using State = typename Game::State;
    using Input = typename Game::Input;
    using Workspace = typename Game::Workspace;
    using History = BasicHistory<Game>;
    using Replay = BasicReplay<Game>;

    /// At the first tick of a new game. The arguments are those of the game's `startOf`.
    template <class... Arguments>
    explicit BasicTimeline(const GameConfig &config, const Arguments &...arguments)
        : m_replay(Replay::of(config, arguments...)), m_world(m_replay.start(config)), m_history(m_world)
    {
    }
    /// At the first tick of a replay that has been played through into `history`.
    BasicTimeline(Replay replay, History history);

    const State &world() const { return m_world; }
    const History &history() const { return m_history; }
    /// The events of the tick that led to this world and, in Asteroids, its collision search.
    const Workspace &lastTick() const { return m_workspace; }
    bool isRewound() const { return m_world.tick < m_history.end(); }
    /// What the tick that the history last played or sought was played under. Null before there was one.
    const GameConfig *recordedConfig() const { return m_recordedConfig; }

    /// Steps the present. Once a tick goes unrecorded, the world is past the history's end until the next seek.
    void step(const GameConfig &config, const Input &inputs, bool records);
    /// Steps the past, as it was played.
    void stepHistory();
    /// Goes to the nearest tick that the history holds.
    void seek(std::int64_t tick);
    /// Makes this tick the present, and forgets what came after.
    void cut();

    /// It falls behind the history at the first tick under another project, and after `Replay::mostTicks`.
    const Replay &replay() const { return m_replay; }
    /// The replay up to the history's end, ready to be saved. None if it has fallen behind.
    std::optional<Replay> wholeReplay() const;

private:
    Replay m_replay;
    State m_world;
    History m_history;
    Workspace m_workspace;
    ConfigCache m_configs;
    const GameConfig *m_recordedConfig = nullptr;
};

using Timeline = BasicTimeline<AsteroidsGame>;

} // namespace sw
