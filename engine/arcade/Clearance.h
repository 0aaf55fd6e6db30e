// Finds room for a ship that is about to appear.
#pragma once

#include "engine/arcade/GameConfig.h"
#include "engine/arcade/World.h"

#include <functional>

namespace sw {

/// The distance from a point to the nearest outline of a body for which `counts` is true, or `limit` if that is less.
/// Once the search has used up its budget, it treats the remaining bodies as circles.
double clearance(const World &world, const LevelConfig &config, Vec point, double limit,
                 const std::function<bool(const Body &)> &counts);

/// The spot nearest to `wanted` that is at least `room` away from all foes and solid bodies. If there is no such spot,
/// the one with the most room.
Vec clearSpot(const World &world, const LevelConfig &config, Vec wanted, double room);

} // namespace sw
