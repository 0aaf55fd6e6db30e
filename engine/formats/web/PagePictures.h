// The pictures that stand for an exported game, in a browser's tab and on a game-jam site.
#pragma once

#include "engine/content/GameId.h"
#include "engine/content/Project.h"

#include <QImage>

namespace sw {

/// The player's own body.
QImage iconOf(const Project &project);

/// A moment near the game's start, under its title. It has the size that itch.io asks for.
QImage coverOf(const Project &project, GameId game, const std::string &title);

} // namespace sw
