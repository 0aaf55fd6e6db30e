#pragma once

#include <cstdint>

namespace sw {

/// A bound on work whose cost grows faster than its input, such as testing a heap of scribbled outlines against each
/// other. It counts steps, of about one test of two edges, and never time, so it runs out at the same point on every
/// machine. Whoever finds it spent falls back to something rough and cheap.
class Budget
{
public:
    /// The usual one lasts for some tens of milliseconds.
    static constexpr std::int64_t usual = 6'000'000;

    explicit Budget(std::int64_t steps = usual) : m_left(steps) {}
    static Budget endless() { return Budget(INT64_MAX); }

    /// Returns whether there was enough.
    bool spend(std::int64_t steps) { return (m_left -= steps) >= 0; }
    bool isSpent() const { return m_left < 0; }
    std::int64_t left() const { return m_left; }

private:
    std::int64_t m_left;
};

} // namespace sw
