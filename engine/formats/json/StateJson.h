#pragma once

#include "engine/asteroids/GameConfig.h"
#include "engine/asteroids/World.h"

namespace sw {

struct Voyage;

// A game as `simulate` and `verify` print it.
JsonNode stateNode(const World &world, const GameConfig &gameConfig);
JsonNode stateNode(const Voyage &voyage, const GameConfig &gameConfig);

} // namespace sw
