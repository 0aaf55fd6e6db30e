// Saucers, and whatever else raids: when they come, how they fly and where they shoot.
#pragma once

#include "engine/arcade/Tick.h"

namespace sw {

void sendSaucers(World &world, const LevelConfig &config);

void steerSaucers(Tick &tick);

/// Whether a saucer has finished its one crossing of the field. It is never true of a saucer that the level placed.
bool hasCrossed(const Body &saucer, const LevelConfig &config);

} // namespace sw
