#pragma once

#include "engine/arcade/GameConfig.h"

namespace sw {

/// The pairs of placed bodies that touch at the start of a level, whatever their kinds, in rising order. Returns
/// nothing if the budget runs out.
std::optional<std::vector<Grid::Pair>> overlapsAtStart(const LevelConfig &config, Budget budget = Budget());

} // namespace sw
