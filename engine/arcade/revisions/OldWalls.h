#pragma once

#include "engine/arcade/contacts/Collision.h"

namespace sw::old {

/// In revision 2, moves a shot or a rock's piece back towards `origin` until no wall is in between.
void keepOnSideOfWalls(Vec origin, Body &body, const World &world, const LevelConfig &config);

} // namespace sw::old
