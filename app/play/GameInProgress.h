#pragma once

#include "engine/player/Player.h"

#include <QString>

class QWidget;

namespace sw {

/// Pauses and asks before something ends a game that a person is in the middle of. `verb` is the answer that goes
/// ahead, and Enter cancels.
bool mayEndGame(QWidget *window, Player &player, GameId game, const QString &question, const QString &verb);

/// Likewise before both games end, if that would lose a score or a part of a voyage.
bool mayEndGames(QWidget *window, Player &player);

} // namespace sw
