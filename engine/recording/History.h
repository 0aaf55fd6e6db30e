#pragma once

#include "engine/recording/AsteroidsGame.h"

#include <deque>

// A game's past: each tick's input and project, and a copy of the world every half second, from which any tick is a few
// steps away. The oldest part goes once the span or the memory is used up.

namespace sw {

template <class Game>
class BasicHistory
{
public:
    using State = typename Game::State;
    using Input = typename Game::Input;
    using Events = typename Game::Events;

    static constexpr int keyframeTicks = 30;
    static constexpr std::int64_t usualSpan = std::int64_t{5} * 60 * ticksPerSecond;
    static constexpr std::size_t usualBudget = std::size_t{56} << 20; ///< Bytes.

    /// What took the world from one tick to the next.
    struct Entry : TickMarks {
        Input inputs;
        ProjectPointer project;
    };

    explicit BasicHistory(const State &start, std::int64_t span = usualSpan, std::size_t budget = usualBudget);

    /// While this is on, memory is saved by spacing the copies of the world out, and no tick is forgotten. Seeking then
    /// takes longer.
    void setKeepsAll(bool on) { m_keepsAll = on; }

    /// `world` is as the tick left it, one tick past `end()`.
    void record(const Input &inputs, const ProjectPointer &project, const Events &events, const State &world);
    /// Forgets what came after a tick.
    void cutAt(std::int64_t tick);

    std::int64_t begin() const { return m_segments.front().start.tick; }
    std::int64_t end() const { return m_segments.back().start.tick + std::ssize(m_segments.back().entries); }
    /// From `begin()` up to, but not at, `end()`.
    const Entry &entryAt(std::int64_t tick) const;
    /// From `begin()` to `end()`.
    State worldAt(std::int64_t tick) const;
    std::size_t bytes() const { return m_bytes; }

private:
    struct Segment {
        State start;
        std::vector<Entry> entries;
        std::size_t bytes = 0;
    };

    void startSegment(const State &world);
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

using History = BasicHistory<AsteroidsGame>;

} // namespace sw
