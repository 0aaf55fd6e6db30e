// The pictures that represent an exported game in a browser's tab and on a game-jam site.
#pragma once

#include "engine/content/GameId.h"
#include "engine/content/Project.h"

#include <QImage>

namespace sw {

/// A picture of the player's body.
QImage iconOf(const Project &project);

/// A picture of a moment near the game's start, with the title above it. It has the size that itch.io asks for.
QImage coverOf(const Project &project, GameId game, const std::string &title);

} // namespace sw
