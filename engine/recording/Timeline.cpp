#include "engine/recording/Timeline.h"

#include <cassert>

namespace sw {

Timeline::Timeline(const GameConfig &config, LevelId level, std::uint64_t seed, std::int64_t score, int players)
    : m_replay(Replay::of(config, level, seed, score, players)), m_world(m_replay.start(config)), m_history(m_world)
{
}

Timeline::Timeline(Replay replay, History history) : m_replay(std::move(replay)), m_history(std::move(history))
{
    seek(m_history.begin());
}

void Timeline::step(const GameConfig &config, const Inputs &inputs, bool records)
{
    assert(!isRewound());
    const Events &events = sw::step(m_world, config, inputs, m_workspace);
    if (!records)
        return;
    if (m_replay.ticks == m_history.end() && m_replay.ticks < Replay::mostTicks && m_replay.isOf(config))
        m_replay.record(inputs, m_world);
    m_history.record(inputs, config.projectPointer(), events, m_world);
}

void Timeline::stepHistory()
{
    assert(isRewound());
    const History::Entry &entry = m_history.entryAt(m_world.tick);
    m_recordedConfig = &m_configs.of(entry.project);
    sw::step(m_world, *m_recordedConfig, entry.inputs, m_workspace);
}

void Timeline::seek(std::int64_t tick)
{
    // The last step is taken here, so that its events are known.
    m_world = m_history.worldAt(std::max(std::min(tick, m_history.end()) - 1, m_history.begin()));
    m_workspace = {};
    if (isRewound() && m_world.tick < tick)
        stepHistory();
    else if (isRewound())
        m_recordedConfig = &m_configs.of(m_history.entryAt(m_world.tick).project);
}

void Timeline::cut()
{
    m_history.cutAt(m_world.tick);
    m_history.setKeepsAll(false);
    m_replay.cutAt(m_world);
}

} // namespace sw
