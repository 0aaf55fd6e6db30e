// What rules make of a collision, before it can become a hit.
#pragma once

#include "engine/arcade/Tick.h"
#include "engine/arcade/contacts/Collision.h"

#include <unordered_map>

namespace sw {

/// Whether one of a collision's bodies is too new for the rules that care about it, and so waits there for the next
/// tick. A shot fired at point-blank range would otherwise pass a shield, or die without its `destroyed` rules.
bool mustWait(const Tick &tick, const Collision &collision, int which);

/// It remembers which pairs have met, so each tick makes a new one.
class Touches
{
public:
    /// For each of a pair, the share of its speed that it keeps, if its rules bounce it.
    using Shares = std::array<std::optional<double>, 2>;

    explicit Touches(Tick &tick) : m_tick(tick) {}

    /// Runs the pair's `touch` rules, the older body's first. It calls `bounce` for each `bounce` effect. The rules run
    /// once a tick, and when the pair meets again only those effects are repeated.
    Shares run(const Collision &collision, std::optional<double> impact,
               const std::function<void(int which, double share)> &bounce);

private:
    Tick &m_tick;
    std::unordered_map<std::uint64_t, Shares> m_met;
};

} // namespace sw
