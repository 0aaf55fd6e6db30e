// What a world keeps only so that it can be drawn: trails, sparks and shake. They are in the world, and not with the
// screen, so that a screenshot or a rewound game shows them too. None of it enters the state hash.
#pragma once

#include "engine/arcade/GameConfig.h"

namespace sw {

/// The sparks of one `burst`. Where each of them is follows from these few numbers and the time.
struct Burst {
    static constexpr int longestTicks = 45;

    std::int64_t tick = 0; ///< In which it was thrown.
    std::uint64_t seed = 0;
    Vec position{0, 0};
    double parallax = 1;
    int count = 0;
    double speed = 0; ///< Of the fastest sparks, as they set out.
    Colour colour = 0;
};

/// The latest jolt of the view.
struct Shake {
    std::int64_t tick = 0;
    double strength = 0; ///< In view units.

    /// What is left of it.
    double strengthAt(std::int64_t now) const;
};

/// If the world has too many sparks already, the oldest go.
void addBurst(World &world, const Burst &burst);

/// Ends a tick: it lengthens the trails, and forgets what has faded.
void followCosmetics(World &world, const LevelConfig &config);

} // namespace sw
