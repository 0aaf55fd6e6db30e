#include "engine/recording/History.h"

#include "engine/content/Sharing.h"
#include "engine/recording/DangerousGame.h"

#include <cassert>

namespace sw {

template <class Game>
BasicHistory<Game>::BasicHistory(const State &start, std::int64_t span, std::size_t budget)
    : m_span(span), m_budget(budget)
{
    startSegment(start);
}

template <class Game>
void BasicHistory<Game>::startSegment(const State &world)
{
    Segment &segment =
        m_segments.emplace_back(Segment{world, {}, sizeof(Segment) + world.bytes() + keyframeTicks * sizeof(Entry)});
    segment.entries.reserve(keyframeTicks);
    m_bytes += segment.bytes;
}

template <class Game>
void BasicHistory<Game>::record(const Input &inputs, const ProjectPointer &project, const Events &events,
                                const State &world)
{
    assert(world.tick == end() + 1);
    Segment &segment = m_segments.back();
    segment.entries.push_back({Game::marksOf(events), inputs, project});
    std::size_t bytes = segment.entries.back().fired.capacity() * sizeof(RuleKey);
    if (const ProjectPointer before = std::exchange(m_newest, project); before && before != project)
        bytes += bytesApart(*before, *project);
    segment.bytes += bytes;
    m_bytes += bytes;
    if (std::ssize(segment.entries) == m_spacing)
        startSegment(world);
    while (m_keepsAll && m_segments.size() > 2 && m_bytes > m_budget)
        thinOut();
    while (m_segments.size() > 2 && (m_bytes > m_budget || end() - m_segments[1].start.tick >= m_span)) {
        m_bytes -= m_segments.front().bytes;
        m_segments.pop_front();
    }
}

/// Joins each second segment to the one before it. Its entries no longer count, since thinning cannot free them.
template <class Game>
void BasicHistory<Game>::thinOut()
{
    std::deque<Segment> joined;
    for (std::size_t i = 0; i < m_segments.size(); ++i) {
        if (i % 2 == 0) {
            joined.push_back(std::move(m_segments[i]));
        } else {
            std::ranges::move(m_segments[i].entries, std::back_inserter(joined.back().entries));
            m_bytes -= m_segments[i].bytes;
        }
    }
    m_segments = std::move(joined);
    m_spacing *= 2;
}

template <class Game>
void BasicHistory<Game>::cutAt(std::int64_t tick)
{
    for (; m_segments.back().start.tick > tick; m_segments.pop_back())
        m_bytes -= m_segments.back().bytes;
    m_segments.back().entries.resize(static_cast<std::size_t>(tick - m_segments.back().start.tick));
}

template <class Game>
auto BasicHistory<Game>::entryAt(std::int64_t tick) const -> const Entry &
{
    assert(tick >= begin() && tick < end());
    return segmentAt(tick).entries[static_cast<std::size_t>((tick - begin()) % m_spacing)];
}

template <class Game>
auto BasicHistory<Game>::worldAt(std::int64_t tick) const -> State
{
    State world = segmentAt(tick).start;
    ConfigCache configs;
    for (typename Game::Workspace workspace; world.tick < tick;)
        Game::step(world, configs.of(entryAt(world.tick).project), entryAt(world.tick).inputs, workspace);
    return world;
}

template class BasicHistory<AsteroidsGame>;
template class BasicHistory<DangerousGame>;

} // namespace sw
