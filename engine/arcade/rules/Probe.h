// Works a formula out between two ticks, so that the editor can show its value.
#pragma once

#include "engine/arcade/GameConfig.h"
#include "engine/arcade/World.h"

namespace sw {

/// The value that a rule of this body would get, or with `BodyId::None` a rule of the game. None if the formula reads a
/// body that is not there. It works on a copy of the world, so the game's random numbers stay as they are.
std::optional<double> probe(const Formula &formula, BodyId body, World world, const GameConfig &gameConfig,
                            const Inputs &inputs);

} // namespace sw
