#pragma once

#include "engine/player/MenuScreen.h"
#include "engine/player/asteroids/Records.h"

#include <span>

namespace sw {

/// Puts the table of high scores below a screen's menu, if it has any.
void addTopTen(MenuScreen &screen, std::span<const HighScore> scores, std::optional<std::size_t> highlighted,
               const Room &room);

} // namespace sw
