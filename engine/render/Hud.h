// What is written over a game in play: scores, lives, counters, and the level's name, goal and progress.
#pragma once

#include "engine/arcade/GameConfig.h"
#include "engine/arcade/World.h"
#include "engine/render/Page.h"

namespace sw {

/// The note goes under the first player's score.
void drawHud(Page &page, const World &world, const LevelConfig &config, const Notice &note = {});

/// The height, in view units, that counters and timed powers take below the first player's lives.
double hudHeightOfCounters(const LevelConfig &config);

/// Stacks the notices at the bottom of the picture, with the last one lowest.
void drawNotices(Page &page, const Notices &notices, const Settings &settings);

/// Draws the large texts at a level's start and at its win, and any message from a rule. In a duel, the player in seat
/// `you` is addressed as "you".
void drawBanner(Page &page, const World &world, const LevelConfig &config, std::optional<std::size_t> you = {});

} // namespace sw
