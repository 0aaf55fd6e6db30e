#pragma once

#include "engine/arcade/GameConfig.h"
#include "engine/arcade/World.h"

namespace sw {

/// Gives a copy of a world different luck: new random numbers, and new draws for the random periods, waits and
/// cooldowns that are under way. Playing the copy ahead then reveals nothing that a player could not know.
void redrawLuck(World &world, const LevelConfig &config, std::uint64_t seed);

} // namespace sw
