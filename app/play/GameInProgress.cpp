#include "app/play/GameInProgress.h"

#include "editor/widgets/Widgets.h"
#include "engine/player/asteroids/AsteroidsStage.h"
#include "engine/player/dangerous/DangerousStage.h"

namespace sw {

bool mayEndGame(QWidget *window, Player &player, GameId game, const QString &question, const QString &verb)
{
    if (!(game == GameId::Asteroids ? player.asteroids().session().isInProgress() : player.dangerous().isInProgress()))
        return true;
    player.stage().setPaused(true);
    return ask(window, question, {{verb, QMessageBox::DestructiveRole}}) == 0;
}

} // namespace sw
