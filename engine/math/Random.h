#pragma once

#include <cstdint>

namespace sw {

/// A seeded generator (the SplitMix64 algorithm) whose distributions are the same in every standard library.
/// Draw one number a statement: compilers evaluate a call's arguments in different orders.
class Random
{
public:
    explicit Random(std::uint64_t seed = 1) : m_state(seed) {}

    std::uint64_t next()
    {
        m_state += 0x9e3779b97f4a7c15;
        std::uint64_t mixed = m_state;
        mixed = (mixed ^ (mixed >> 30)) * 0xbf58476d1ce4e5b9;
        mixed = (mixed ^ (mixed >> 27)) * 0x94d049bb133111eb;
        return mixed ^ (mixed >> 31);
    }

    /// In [0, 1).
    double fraction() { return static_cast<double>(next() >> 11) * 0x1p-53; }
    double between(double low, double high) { return low + (high - low) * fraction(); }
    double within(double limit) { return between(-limit, limit); }
    bool chance(double probability) { return fraction() < probability; }
    double sign() { return chance(0.5) ? -1 : 1; }

    /// From `low` to `high`, both included; `low` when the range is empty.
    int integer(int low, int high)
    {
        const std::uint64_t count = high < low ? 1 : static_cast<std::uint64_t>(high - low) + 1;
        return low + static_cast<int>(next() % count);
    }

    std::uint64_t state() const { return m_state; }

private:
    std::uint64_t m_state;
};

} // namespace sw
