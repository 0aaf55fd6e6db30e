#pragma once

#include "engine/math/Ticks.h"

#include <cmath>
#include <cstdint>

namespace sw {

/// Turns the time between frames into whole ticks of 1/60 s, whatever the frame rate.
class Clock
{
public:
    /// The most time that a shell should spend on the ticks of one frame.
    static constexpr int mostTickingMilliseconds = 40;

    /// The ticks that are now due. A stall counts as one tick, so the game never races to catch up.
    int advance(std::int64_t nanoseconds, double speed)
    {
        m_owed += std::llround(
            speed * static_cast<double>(nanoseconds > longestFrame ? oneTick : nanoseconds * ticksPerSecond));
        const auto ticks = static_cast<int>(m_owed / oneTick);
        m_owed %= oneTick;
        return ticks;
    }

    /// How far the time is into the next tick, from 0 to 1.
    double fraction() const { return static_cast<double>(m_owed) / oneTick; }

private:
    static constexpr std::int64_t longestFrame = 200'000'000; ///< Nanoseconds.

    /// Time is counted in sixtieths of a nanosecond, in which a tick is a whole number.
    static constexpr std::int64_t oneTick = 1'000'000'000;

    std::int64_t m_owed = 0;
};

} // namespace sw
