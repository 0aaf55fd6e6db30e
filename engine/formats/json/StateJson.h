#pragma once

#include "engine/asteroids/GameConfig.h"
#include "engine/asteroids/World.h"

namespace sw {

/// A world as `simulate` and `verify` print it.
JsonNode stateNode(const World &world, const GameConfig &gameConfig);

} // namespace sw
