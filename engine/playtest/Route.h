// The walls that stand still. A pilot knows these like a map, with no need to see them.
#pragma once

#include "engine/arcade/GameConfig.h"
#include "engine/arcade/World.h"

namespace sw {

/// A point a little way along the shortest route from the ship to `goal` that keeps off the walls.
/// With no walls, or no way round them, it is the goal itself.
Vec waypointTowards(Vec goal, const Body &ship, const World &world, const LevelConfig &config);

bool crossesAWall(const Segment &line, const World &world, const LevelConfig &config);

} // namespace sw
