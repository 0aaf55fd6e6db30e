#pragma once

#include "engine/arcade/GameConfig.h"

namespace sw {

/// Whether rocks and saucers arrive by themselves anywhere in the game. Otherwise the difficulty curves have no effect.
bool usesDifficultyCurves(const Project &project);

/// How far along the difficulty curves a game gets. 0 stands for unknown.
struct Reach {
    double score = 0;
    double seconds = 0; ///< The duration of the longest level.
};

/// The best result of a few games by an average pilot, in the levels where rocks and saucers arrive by themselves. The
/// work is limited so that a panel can wait for it. The result is unknown if the games are too long or too crowded, or
/// need the planner.
Reach reachOf(const GameConfig &gameConfig, LevelId level);

} // namespace sw
