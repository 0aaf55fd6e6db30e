#pragma once

#include "engine/recording/History.h"

// Where bodies will go, found by stepping a copy of the world.

namespace sw {

struct Trail {
    /// The body's position in each tick. None for a tick in which the body is not on the field.
    std::vector<std::optional<Vec>> places;
    std::optional<std::size_t> death; ///< The index in `places` at which the body is lost. The trail ends there.
    /// The points at which the body bounced, by the index of the next entry in `places`. Without them, the drawn trail
    /// would cut those corners.
    std::multimap<std::size_t, Vec> bounces;
};

/// A trail's length in ticks. It is five seconds, or less in a crowded world, so that trails can be recomputed as fast
/// as the mouse moves.
int trailTicks(const World &world);

/// The path that a player's ship took from a rewound world onwards, as it was played. It ends where the history ends.
Trail recordedTrail(World world, const History &history, std::size_t player = 0);

/// The path that the recorded inputs would give under another project. If `outlasts` is true, the trail continues past
/// the history's end with no input.
Trail predictedTrail(World world, const History &history, const GameConfig &gameConfig, bool outlasts,
                     std::size_t player = 0);

/// What becomes of a level if the player does nothing.
struct LevelPreview {
    std::vector<Trail> trails; ///< One for each placed body, in the order of placing.
    std::vector<Body> spawned; ///< What `start` rules will make, each where it appears.
};

LevelPreview previewOf(const GameConfig &gameConfig, LevelId level);

} // namespace sw
