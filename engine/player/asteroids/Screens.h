// The words on the screens of Asteroids.
#pragma once

#include "engine/player/asteroids/AsteroidsStage.h"
#include "engine/render/Hud.h"

namespace sw {

/// What the title screen calls the game.
std::string titleOf(const Context &context);

/// The title, pause, signing or end screen, without its menu.
void drawScreen(Page &page, const AsteroidsStage &stage, const ScoreKeeper &scores);

/// The time and the accuracy of a level that has just been won, beside the best so far, in two lines from `top` down.
void drawLevelResult(Page &page, const AsteroidsStage &stage, const ScoreKeeper &scores, double top);

/// The line below a game that no screen covers.
std::string statusLine(const AsteroidsStage &stage);

/// Names the keys as a level starts, in a game that needs more of them than Asteroids does. They join the notices,
/// unless they would cover a player there.
void remindOfControls(Page &page, Notices &notices, const AsteroidsStage &stage);

} // namespace sw
