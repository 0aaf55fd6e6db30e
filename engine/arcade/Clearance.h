// Finds room for a ship that is about to appear.
#pragma once

#include "engine/arcade/GameConfig.h"
#include "engine/arcade/World.h"

#include <functional>

namespace sw {

/// The distance from a point to the nearest outline that `counts`, if that is under `limit`. In a heap, those that the
/// search has no budget left for count as circles.
double clearance(const World &world, const LevelConfig &config, Vec point, double limit,
                 const std::function<bool(const Body &)> &counts);

/// The spot nearest to `wanted` with `room` from all foes and solid bodies or, failing that, the roomiest.
Vec clearSpot(const World &world, const LevelConfig &config, Vec wanted, double room);

} // namespace sw
