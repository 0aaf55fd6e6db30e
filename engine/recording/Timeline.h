// One game with its past. The world can be stepped on, taken to any tick that the history holds, and played from there.
#pragma once

#include "engine/recording/History.h"
#include "engine/recording/Replay.h"

namespace sw {

class Timeline
{
public:
    /// At the first tick of a new game.
    Timeline(const GameConfig &config, LevelId level, std::uint64_t seed, std::int64_t score, int players = 0);
    /// At the first tick of a replay that has been played through into `history`.
    Timeline(Replay replay, History history);

    const World &world() const { return m_world; }
    const History &history() const { return m_history; }
    /// The events and the collision search of the tick that led to this world.
    const Workspace &lastTick() const { return m_workspace; }
    bool isRewound() const { return m_world.tick < m_history.end(); }
    /// What the tick that the history last played or sought was played under. Null before there was one.
    const GameConfig *recordedConfig() const { return m_recordedConfig; }

    /// Steps the present. Once a tick goes unrecorded, the world is past the history's end until the next seek.
    void step(const GameConfig &config, const Inputs &inputs, bool records);
    /// Steps the past, as it was played.
    void stepHistory();
    /// Goes to the nearest tick that the history holds.
    void seek(std::int64_t tick);
    /// Makes this tick the present, and forgets what came after.
    void cut();

    /// It falls behind the history at the first tick under another project, and after `Replay::mostTicks`.
    const Replay &replay() const { return m_replay; }

private:
    Replay m_replay;
    World m_world;
    History m_history;
    Workspace m_workspace;
    ConfigCache m_configs;
    const GameConfig *m_recordedConfig = nullptr;
};

} // namespace sw
