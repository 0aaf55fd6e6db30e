#pragma once

#include "engine/player/asteroids/AsteroidsStage.h"

namespace sw {

/// Names the controls that do something in the level, on the devices that the players have, in the project's own words.
std::vector<std::string> controlLines(const AsteroidsStage &stage);

} // namespace sw
