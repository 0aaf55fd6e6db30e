#pragma once

#include "engine/arcade/GameConfig.h"
#include "engine/arcade/World.h"

namespace sw {

struct Voyage;

// A game's state as `simulate` and `verify` print it.
JsonNode stateNode(const World &world, const GameConfig &gameConfig);
JsonNode stateNode(const Voyage &voyage, const GameConfig &gameConfig);

} // namespace sw
