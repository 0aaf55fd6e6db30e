#include "app/window/GameArea.h"

#include "app/play/GameCanvas.h"
#include "app/play/PlayerHost.h"

namespace sw {

GameArea::GameArea(PlayerHost &host, QWidget &levelView)
    : m_player(host.player()), m_canvas(new GameCanvas(host)), m_levelView(levelView)
{
    addWidget(m_canvas);
    addWidget(&levelView);
    // Whatever sets a game going should show it.
    for (const auto signal : {&PlayerHost::started, &PlayerHost::pausedChanged}) {
        connect(&host, signal, this, [this] {
            if (!m_player.stage().isPaused() && !m_player.asteroids().session().isDemo())
                showLevel(false);
        });
    }
    connect(&host, &PlayerHost::chosen, this, &GameArea::showGame);
}

void GameArea::showGame()
{
    setCurrentWidget(m_canvas);
    window()->activateWindow();
    m_canvas->setFocus();
}

void GameArea::showLevel(bool shown)
{
    if (shown == showsLevel())
        return;
    if (shown)
        m_player.playerLeft();
    setCurrentWidget(shown ? &m_levelView : m_canvas);
}

} // namespace sw
