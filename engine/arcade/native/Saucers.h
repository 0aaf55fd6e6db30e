// Saucers: when they come, how they fly and where they shoot.
#pragma once

#include "engine/arcade/Event.h"
#include "engine/arcade/GameConfig.h"
#include "engine/arcade/World.h"

namespace sw {

void sendSaucers(World &world, const LevelConfig &config);

void steerSaucers(World &world, const LevelConfig &config, Events &events);

/// A saucer that came by itself crosses the field once. A placed one stays.
bool hasCrossed(const Body &saucer, const LevelConfig &config);

} // namespace sw
