#pragma once

#include <cmath>
#include <cstdint>

namespace sw {

inline constexpr int ticksPerSecond = 60;

inline int toTicks(double seconds)
{
    return static_cast<int>(std::lround(seconds * ticksPerSecond));
}

inline double toSeconds(std::int64_t ticks)
{
    return static_cast<double>(ticks) / ticksPerSecond;
}

} // namespace sw
