// Runs the `touch` rules of a collision, before the collision can become a hit.
#pragma once

#include "engine/arcade/Tick.h"
#include "engine/arcade/contacts/Collision.h"

#include <unordered_map>

namespace sw {

/// Whether one of a collision's bodies must wait at the contact until the next tick, because it is too new for the
/// rules that concern it. A shot fired at point-blank range would otherwise pass a shield, or die without running its
/// `destroyed` rules.
bool mustWait(const Tick &tick, const Collision &collision, int which);

/// Remembers which pairs have met, so each tick needs a new instance.
class Touches
{
public:
    /// For each body of a pair, the share of its speed that it keeps, if its rules bounce it.
    using Shares = std::array<std::optional<double>, 2>;

    explicit Touches(Tick &tick) : m_tick(tick) {}

    /// Runs the pair's `touch` rules, the older body's first, and calls `bounce` for each `bounce` effect. The rules
    /// run once a tick. If the pair meets again in that tick, only the `bounce` effects are repeated.
    Shares run(const Collision &collision, std::optional<double> impact,
               const std::function<void(int which, double share)> &bounce);

private:
    Tick &m_tick;
    std::unordered_map<std::uint64_t, Shares> m_met;
};

} // namespace sw
