#pragma once

#include "engine/player/Player.h"

#include <QString>

class QWidget;

namespace sw {

/// If a person is in the middle of the game, pauses it and asks whether to end it. `verb` labels the button that goes
/// ahead, and Enter cancels.
bool mayEndGame(QWidget *window, Player &player, GameId game, const QString &question, const QString &verb);

/// Asks before both games end, if that would lose a score or a part of a voyage.
bool mayEndGames(QWidget *window, Player &player);

} // namespace sw
