// What a collision does to the two bodies.
#pragma once

#include "engine/arcade/CollisionFinder.h"
#include "engine/arcade/Tick.h"

namespace sw {

/// Finds the tick's collisions and settles them in order of time, so that a body stopped by one never reaches the next.
void collide(Tick &tick, CollisionFinder &finder);

} // namespace sw
