#pragma once

#include "engine/arcade/GameConfig.h"

namespace sw {

/// The placed bodies of a level that touch at its start, whatever their kinds, in rising order. There is no answer if
/// the budget does not cover them all.
std::optional<std::vector<Grid::Pair>> overlapsAtStart(const LevelConfig &config, Budget budget = Budget());

} // namespace sw
