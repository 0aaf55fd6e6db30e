#pragma once

#include "engine/arcade/GameConfig.h"

namespace sw {

/// The bodies that a level's `start` rules make, and those of what they make in turn. Each is where it first appears,
/// and an attached one is where it would be if its carrier had not moved.
std::vector<Body> spawnedAtTheStart(const GameConfig &gameConfig, LevelId level);

} // namespace sw
