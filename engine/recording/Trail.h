#pragma once

#include "engine/recording/History.h"

// Where bodies will go, found by stepping a copy of the world.

namespace sw {

struct Trail {
    /// A place for each tick, from the first. None is a tick off the field.
    std::vector<std::optional<Vec>> places;
    std::optional<std::size_t> death; ///< The trail ends there.
    /// Where it bounced on its way to a place, by that place's index. A straight line would cut those corners.
    std::multimap<std::size_t, Vec> bounces;
};

/// Five seconds, or fewer in a crowd, so that a trail keeps up with the mouse.
int trailTicks(const World &world);

/// A player's ship's way on from a rewound world, as it was played. It ends where the history does.
Trail recordedTrail(World world, const History &history, std::size_t player = 0);

/// The same inputs under another project. Past the history's end it goes on with none, if `outlasts`.
Trail predictedTrail(World world, const History &history, const GameConfig &gameConfig, bool outlasts,
                     std::size_t player = 0);

/// What becomes of a level if the player does nothing.
struct LevelPreview {
    std::vector<Trail> trails; ///< Of the placed bodies, in the order of placing.
    std::vector<Body> spawned; ///< What `start` rules will make, each where it appears.
};

LevelPreview previewOf(const GameConfig &gameConfig, LevelId level);

} // namespace sw
