// What is written over a game in play: scores, lives, counters, and the level's name, goal and progress.
#pragma once

#include "engine/arcade/GameConfig.h"
#include "engine/arcade/World.h"
#include "engine/render/Drawing.h"

namespace sw {

void drawHud(Drawing &drawing, const World &world, const LevelConfig &config);

/// The room, in view units, that counters and timed powers take below the first player's lives.
double hudHeightOfCounters(const LevelConfig &config);

/// One above the other, with the last at the bottom.
void drawNotices(Drawing &drawing, const Notices &notices, const Settings &settings);

/// The large words that open a level and mark its win, and what a rule says.
void drawBanner(Drawing &drawing, const World &world, const LevelConfig &config);

} // namespace sw
