#pragma once

#include "engine/arcade/GameConfig.h"

namespace sw {

/// Whether rocks and saucers arrive by themselves anywhere in the game. Otherwise the difficulty curves have no effect.
bool usesDifficultyCurves(const Project &project);

/// How far along the difficulty curves a game gets. 0 stands for unknown.
struct Reach {
    double score = 0;
    double seconds = 0; ///< Of the longest level.
};

/// The best of a few games of an average pilot, in the levels where things arrive by themselves. The work is bounded,
/// so that a panel can wait for it: games that are too long or too crowded, or that need the planner, give no answer.
Reach reachOf(const GameConfig &gameConfig, LevelId level);

} // namespace sw
