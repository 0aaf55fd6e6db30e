#include "engine/recording/History.h"

#include "engine/content/Sharing.h"

#include <cassert>

namespace sw {

History::History(const World &start, std::int64_t span, std::size_t budget) : m_span(span), m_budget(budget)
{
    startSegment(start);
}

void History::startSegment(const World &world)
{
    Segment &segment =
        m_segments.emplace_back(Segment{world, {}, sizeof(Segment) + world.bytes() + keyframeTicks * sizeof(Entry)});
    segment.entries.reserve(keyframeTicks);
    m_bytes += segment.bytes;
}

void History::record(const Inputs &inputs, const ProjectPointer &project, const Events &events, const World &world)
{
    assert(world.tick == end() + 1);
    Segment &segment = m_segments.back();
    segment.entries.push_back({inputs, project, has(events, EventType::Hit), has(events, EventType::LifeLost)});
    std::vector<RuleKey> &fired = segment.entries.back().fired;
    for (const RuleReport &report : events.rules.reports()) {
        if (report.outcome == RuleReport::Outcome::Fired && fired.size() < mostFirings)
            fired.push_back(report.rule);
    }
    std::size_t bytes = fired.capacity() * sizeof(RuleKey);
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

/// Joins each second segment to the one before it.
void History::thinOut()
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

void History::cutAt(std::int64_t tick)
{
    for (; m_segments.back().start.tick > tick; m_segments.pop_back())
        m_bytes -= m_segments.back().bytes;
    m_segments.back().entries.resize(static_cast<std::size_t>(tick - m_segments.back().start.tick));
}

const History::Entry &History::entryAt(std::int64_t tick) const
{
    assert(tick >= begin() && tick < end());
    return segmentAt(tick).entries[static_cast<std::size_t>((tick - begin()) % m_spacing)];
}

World History::worldAt(std::int64_t tick) const
{
    World world = segmentAt(tick).start;
    ConfigCache configs;
    for (Workspace workspace; world.tick < tick;)
        step(world, configs.of(entryAt(world.tick).project), entryAt(world.tick).inputs, workspace);
    return world;
}

} // namespace sw
