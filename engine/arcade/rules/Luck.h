#pragma once

#include "engine/arcade/GameConfig.h"
#include "engine/arcade/World.h"

namespace sw {

/// Gives a copy of a world other luck: new random numbers, and new draws for the random periods, waits and cooldowns
/// that are under way. What becomes of the copy then says nothing about the original that a player could not see.
void redrawLuck(World &world, const LevelConfig &config, std::uint64_t seed);

} // namespace sw
