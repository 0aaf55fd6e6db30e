// The words on the screens of Asteroids.
#pragma once

#include "engine/player/asteroids/AsteroidsStage.h"

namespace sw {

/// What the title screen calls the game.
std::string titleOf(const Context &context);

/// Puts around a menu all else that the stage's screen says. Its figures point into the scores.
void addWords(MenuScreen &screen, const AsteroidsStage &stage, const ScoreKeeper &scores);

/// The time and the accuracy of a level that has just been won, each beside the best so far.
std::vector<std::string> levelResultLines(const AsteroidsStage &stage, const ScoreKeeper &scores);

/// The line below a game that no screen covers.
std::string statusLine(const AsteroidsStage &stage);

/// Names the controls as a level starts, in a game that needs more of them than Asteroids does.
void remindOfControls(Notices &notices, const AsteroidsStage &stage);

} // namespace sw
