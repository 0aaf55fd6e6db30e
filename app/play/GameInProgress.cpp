#include "app/play/GameInProgress.h"

#include "editor/widgets/Widgets.h"
#include "engine/player/asteroids/AsteroidsStage.h"
#include "engine/player/dangerous/DangerousStage.h"
#include "engine/qt/QtText.h"

namespace sw {

bool mayEndGame(QWidget *window, Player &player, GameId game, const QString &question, const QString &verb)
{
    if (!(game == GameId::Asteroids ? player.asteroids().session().isInProgress() : player.dangerous().isInProgress()))
        return true;
    player.stage().setPaused(true);
    return ask(window, question, {{verb, QMessageBox::DestructiveRole}}) == 0;
}

bool mayEndGames(QWidget *window, Player &player)
{
    QStringList warnings;
    for (const Stage *stage : std::initializer_list<const Stage *>{&player.asteroids(), &player.dangerous()}) {
        if (const std::optional<Label> warning = stage->lossWarning())
            warnings += translated(*warning) + u'.';
    }
    if (warnings.isEmpty())
        return true;
    player.playerLeft();
    return ask(window, warnings.join(u'\n'), {{Text::tr("End the Game"), QMessageBox::DestructiveRole}}) == 0;
}

} // namespace sw
