#pragma once

#include "engine/player/MenuScreen.h"
#include "engine/player/asteroids/Records.h"

#include <span>

namespace sw {

/// Puts the table of high scores below a screen's menu, unless there are no scores.
void addTopTen(MenuScreen &screen, std::span<const HighScore> scores, std::optional<std::size_t> highlighted,
               const Room &room);

} // namespace sw
