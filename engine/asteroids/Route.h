#pragma once

#include "engine/asteroids/Rulebook.h"
#include "engine/asteroids/World.h"

namespace sw {

/// A point a little way along the shortest route from the ship to `goal` that keeps off the walls that stand still.
/// With no such walls, or no way round them, it is the goal itself.
Vec waypointTowards(Vec goal, const Body &ship, const World &world, const Rules &rules);

} // namespace sw
