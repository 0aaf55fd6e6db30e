// The words on the screens of Asteroids.
#pragma once

#include "engine/player/asteroids/AsteroidsStage.h"

namespace sw {

/// What the title screen calls the game.
std::string titleOf(const Context &context);

/// Adds the texts that go around the menu on the stage's current screen. The screen may keep a reference to `scores`.
void addWords(MenuScreen &screen, const AsteroidsStage &stage, const ScoreKeeper &scores);

/// The time and the accuracy of a level that has just been won, each beside the best so far.
std::vector<std::string> levelResultLines(const AsteroidsStage &stage, const ScoreKeeper &scores);

/// The status line at the bottom of the picture, shown while no screen covers the game.
std::string statusLine(const AsteroidsStage &stage);

/// Adds notices that name the controls as a level starts, if the game's controls differ from those of Asteroids.
void remindOfControls(Notices &notices, const AsteroidsStage &stage);

} // namespace sw
