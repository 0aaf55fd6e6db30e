// What is written over a game in play: scores, lives, counters, and the level's name, goal and progress.
#pragma once

#include "engine/arcade/GameConfig.h"
#include "engine/arcade/World.h"
#include "engine/render/Page.h"

namespace sw {

/// The note goes under the first player's score.
void drawHud(Page &page, const World &world, const LevelConfig &config, const Notice &note = {});

/// The room, in view units, that counters and timed powers take below the first player's lives.
double hudHeightOfCounters(const LevelConfig &config);

/// One above the other, with the last at the bottom.
void drawNotices(Page &page, const Notices &notices, const Settings &settings);

/// The large words that open a level and mark its win, and what a rule says. In a duel, the player in the seat
/// `you` is addressed as that.
void drawBanner(Page &page, const World &world, const LevelConfig &config, std::optional<std::size_t> you = {});

} // namespace sw
