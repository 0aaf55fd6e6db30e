#include "app/window/GameArea.h"

#include "app/chart/ChartPanel.h"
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
    connect(&host, &PlayerHost::chartToggled, this, &GameArea::toggleChart);
    connect(&host, &PlayerHost::voyageRestarted, this, [this] { setCurrentWidget(m_canvas); });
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

void GameArea::toggleChart()
{
    if (currentWidget() == m_chart) {
        m_chart->leave();
        return;
    }
    if (!m_chart) {
        addWidget(m_chart = new ChartPanel);
        connect(m_chart, &ChartPanel::closed, this, [this](SystemId chosen, bool jump) {
            m_player.releaseKeysAndMouse();
            m_player.dangerous().setCourse(chosen, jump);
            showGame();
        });
    }
    m_chart->open(m_player.dangerous().voyage());
    setCurrentWidget(m_chart);
    m_chart->setFocus();
}

} // namespace sw
