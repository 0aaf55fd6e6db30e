#include "app/window/GameArea.h"

#include "app/chart/ChartPanel.h"
#include "app/play/Game.h"
#include "app/play/GameCanvas.h"

namespace sw {

GameArea::GameArea(Game &game) : m_game(game), m_canvas(new GameCanvas(game))
{
    addWidget(m_canvas);
    connect(&game.dangerous(), &DangerousStage::chartToggled, this, &GameArea::toggleChart);
    connect(&game.dangerous(), &DangerousStage::restarted, this, [this] { setCurrentWidget(m_canvas); });
    connect(&game, &Game::chosen, this, &GameArea::showGame);
}

void GameArea::showGame()
{
    setCurrentWidget(m_canvas);
    window()->activateWindow();
    m_canvas->setFocus();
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
            m_game.releaseControls();
            m_game.dangerous().setCourse(chosen, jump);
            showGame();
        });
    }
    m_chart->open(m_game.dangerous().voyage());
    setCurrentWidget(m_chart);
    m_chart->setFocus();
}

} // namespace sw
