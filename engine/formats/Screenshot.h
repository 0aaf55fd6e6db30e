#pragma once

#include "engine/asteroids/GameConfig.h"
#include "engine/asteroids/World.h"

#include <QImage>

namespace sw {

/// A world with its score and lives, at one pixel a field unit, or smaller if a side would pass 4,096 pixels.
QImage screenshot(const World &world, const LevelConfig &config);

} // namespace sw
