// The values of a project's counters, for the game, for each player and for each body.
#pragma once

#include "engine/arcade/World.h"

namespace sw {

/// Clamps the value to the counter's range. `index` is the counter's index in the project, and `holder` is the index of
/// a body or of a player.
void setCounter(World &world, const KindTable &kinds, std::size_t index, std::uint32_t holder, double value);

/// Passes edits of the counters on to the running game. A counter keeps its value, and a new one gets its starting
/// value.
void followCounters(World &world, const KindTable &kinds);

/// Starts a player's counters afresh for a new life or, with `Reset::Level`, for a new level.
void resetCounters(World &world, const KindTable &kinds, std::size_t player, Reset occasion);

} // namespace sw
