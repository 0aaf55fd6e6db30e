// Saucers, and whatever else raids: when they come, how they fly and where they shoot.
#pragma once

#include "engine/arcade/Tick.h"

namespace sw {

void sendSaucers(World &world, const LevelConfig &config);

void steerSaucers(Tick &tick);

/// A saucer that came by itself crosses the field once. A placed one stays.
bool hasCrossed(const Body &saucer, const LevelConfig &config);

} // namespace sw
