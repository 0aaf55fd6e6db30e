// What is written over a game in play: score, lives, and the level's name, goal and progress.
#pragma once

#include "engine/asteroids/GameConfig.h"
#include "engine/asteroids/World.h"
#include "engine/render/Drawing.h"

#include <string>

namespace sw {

/// Such as "Survive for 45 seconds"; empty for no goal.
std::string goalText(const Level &level);

void drawHud(Drawing &drawing, const World &world, const LevelConfig &config);

/// One above the other, with the last at the bottom.
void drawNotices(Drawing &drawing, const Notices &notices, const Settings &settings);

/// The large words that open a level and mark its win.
void drawBanner(Drawing &drawing, const World &world, const LevelConfig &config);

} // namespace sw
