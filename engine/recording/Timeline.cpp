#include "engine/recording/Timeline.h"

#include "engine/recording/DangerousGame.h"

#include <cassert>

namespace sw {

template <class Game>
BasicTimeline<Game>::BasicTimeline(Replay replay, History history)
    : m_replay(std::move(replay)), m_world(history.worldAt(history.begin())), m_history(std::move(history))
{
    seek(m_history.begin());
}

template <class Game>
void BasicTimeline<Game>::step(const GameConfig &config, const Input &inputs, bool records)
{
    assert(!isRewound());
    const auto &events = Game::step(m_world, config, inputs, m_workspace);
    if (!records)
        return;
    if (m_replay.ticks == m_history.end() && m_replay.ticks < Replay::mostTicks && m_replay.isOf(config))
        m_replay.record(inputs, m_world);
    m_history.record(inputs, config.projectPointer(), events, m_world);
}

template <class Game>
void BasicTimeline<Game>::stepHistory()
{
    assert(isRewound());
    const auto &entry = m_history.entryAt(m_world.tick);
    m_recordedConfig = &m_configs.of(entry.project);
    Game::step(m_world, *m_recordedConfig, entry.inputs, m_workspace);
}

template <class Game>
void BasicTimeline<Game>::seek(std::int64_t tick)
{
    // The last step is taken here, so that its events are known.
    m_world = m_history.worldAt(std::max(std::min(tick, m_history.end()) - 1, m_history.begin()));
    m_workspace = {};
    if (isRewound() && m_world.tick < tick)
        stepHistory();
    else if (isRewound())
        m_recordedConfig = &m_configs.of(m_history.entryAt(m_world.tick).project);
}

template <class Game>
void BasicTimeline<Game>::cut()
{
    m_history.cutAt(m_world.tick);
    m_history.setKeepsAll(false);
    m_replay.cutAt(m_world);
}

template <class Game>
auto BasicTimeline<Game>::wholeReplay() const -> std::optional<Replay>
{
    if (m_replay.ticks != m_history.end())
        return {};
    Replay whole = m_replay;
    whole.lastHash = stateHash(m_history.worldAt(m_history.end()));
    return whole;
}

template class BasicTimeline<AsteroidsGame>;
template class BasicTimeline<DangerousGame>;

} // namespace sw
