#pragma once

#include "engine/asteroids/Step.h"

#include <deque>

// A game's past: each tick's input and project, and a copy of the world every half second, from which any tick is a few
// steps away. The oldest part goes once the span or the memory is used up.

namespace sw {

class History
{
public:
    static constexpr int keyframeTicks = 30;
    static constexpr std::int64_t usualSpan = std::int64_t{5} * 60 * ticksPerSecond;
    static constexpr std::size_t usualBudget = std::size_t{56} << 20; ///< Bytes.
    static constexpr std::size_t mostFirings = 32;

    /// What took the world from one tick to the next.
    struct Entry {
        Inputs inputs;
        ProjectPointer project;
        bool hit = false;
        bool death = false;
        std::vector<RuleKey> fired; ///< The first `mostFirings` rules that did.
    };

    explicit History(const World &start = World(), std::int64_t span = usualSpan, std::size_t budget = usualBudget);

    /// While this is on, memory is saved by spacing the copies of the world out, and no tick is forgotten. Seeking then
    /// takes longer.
    void setKeepsAll(bool on) { m_keepsAll = on; }

    /// `world` is as the tick left it, one tick past `end()`.
    void record(const Inputs &inputs, const ProjectPointer &project, const Events &events, const World &world);
    /// Forgets what came after a tick.
    void cutAt(std::int64_t tick);

    std::int64_t begin() const { return m_segments.front().start.tick; }
    std::int64_t end() const { return m_segments.back().start.tick + std::ssize(m_segments.back().entries); }
    /// From `begin()` up to, but not at, `end()`.
    const Entry &entryAt(std::int64_t tick) const;
    /// From `begin()` to `end()`.
    World worldAt(std::int64_t tick) const;
    std::size_t bytes() const { return m_bytes; }

private:
    struct Segment {
        World start;
        std::vector<Entry> entries;
        std::size_t bytes = 0;
    };

    void startSegment(const World &world);
    void thinOut();
    const Segment &segmentAt(std::int64_t tick) const
    {
        return m_segments[static_cast<std::size_t>((tick - begin()) / m_spacing)];
    }

    std::deque<Segment> m_segments; ///< All but the last are full.
    ProjectPointer m_newest;
    std::int64_t m_spacing = keyframeTicks; ///< The ticks in a full segment.
    bool m_keepsAll = false;
    std::int64_t m_span;
    std::size_t m_budget;
    std::size_t m_bytes = 0;
};

} // namespace sw
