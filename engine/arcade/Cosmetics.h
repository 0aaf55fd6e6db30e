// What a world keeps only so that it can be drawn: trails, sparks and shake. They are in the world, and not with the
// screen, so that a screenshot or a rewound game shows them too. None of it enters the state hash.
#pragma once

#include "engine/arcade/GameConfig.h"

namespace sw {

/// The sparks of one `burst` effect. Each spark's position is computed from these numbers and the time.
struct Burst {
    static constexpr int longestTicks = 45;

    std::int64_t tick = 0; ///< The tick in which the sparks were thrown.
    std::uint64_t seed = 0;
    Vec position{0, 0};
    double parallax = 1;
    int count = 0;
    double speed = 0; ///< The starting speed of the fastest sparks.
    Colour colour = 0;
};

/// The latest jolt of the view.
struct Shake {
    std::int64_t tick = 0;
    double strength = 0; ///< In view units.

    /// The strength that is left at the tick `now`.
    double strengthAt(std::int64_t now) const;
};

/// If the world then has too many sparks, the oldest bursts are dropped.
void addBurst(World &world, const Burst &burst);

/// Runs at the end of a tick. It extends the trails, and drops the bursts and trail points that have faded.
void followCosmetics(World &world, const LevelConfig &config);

} // namespace sw
