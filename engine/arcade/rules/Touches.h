// What rules make of a collision, before it can become a hit.
#pragma once

#include "engine/arcade/Tick.h"

#include <unordered_map>

namespace sw {

/// It remembers which pairs have met, so each tick makes a new one.
class Touches
{
public:
    Touches(Tick &tick, CollisionFinder &finder, NarrowPhase &tests) : m_tick(tick), m_finder(finder), m_tests(tests) {}

    /// Runs the pair's `touch` rules. Returns whether that is the end of it: a rule has bounced the two apart or taken
    /// one away, or one is too new for rules and waits there for the next tick.
    bool settle(const Collision &collision);

private:
    /// For each of a pair, the share of its speed that it keeps, if its rules bounce it.
    using Shares = std::array<std::optional<double>, 2>;

    bool holdIfNew(const Collision &collision, bool touches);

    Tick &m_tick;
    CollisionFinder &m_finder;
    NarrowPhase &m_tests;
    std::unordered_map<std::uint64_t, Shares> m_met; ///< A pair's rules run once a tick, however often it meets.
    std::size_t m_reported = 0;
};

} // namespace sw
