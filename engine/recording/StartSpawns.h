#pragma once

#include "engine/arcade/GameConfig.h"

namespace sw {

/// The bodies that a level's `start` rules spawn, including those that the spawned bodies' own `start` rules spawn.
/// Each is placed where it first appears. An attached body is placed as if its carrier had not moved.
std::vector<Body> spawnedAtTheStart(const GameConfig &gameConfig, LevelId level);

} // namespace sw
