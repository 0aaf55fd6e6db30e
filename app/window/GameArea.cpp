#include "app/window/GameArea.h"

#include "app/play/GameCanvas.h"
#include "app/play/PlayerHost.h"
#include "editor/Editor.h"
#include "editor/levels/LevelView.h"
#include "editor/shapes/ShapesPanel.h"

#include <QKeyEvent>

namespace sw {

GameArea::GameArea(PlayerHost &host, Editor &editor)
    : m_player(host.player()), m_canvas(new GameCanvas(host)), m_levelView(editor.levelView())
{
    QBoxLayout *page = row({{&editor.shapes().largeView(), 3}, {m_canvas, 1}}, noMargins);
    page->setSpacing(0);
    m_gamePage = widgetOf(page);
    m_gamePage->setFocusProxy(m_canvas);
    addWidget(m_gamePage);
    addWidget(&m_levelView);
    // Whenever a game starts or resumes, uncover it.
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
    setCurrentWidget(m_gamePage);
    window()->activateWindow();
    m_canvas->setFocus();
}

void GameArea::showLevel(bool shown)
{
    if (shown == showsLevel())
        return;
    if (shown)
        m_player.playerLeft();
    setCurrentWidget(shown ? &m_levelView : m_gamePage);
}

/// An Esc that the large view did not use gives the focus back to the game, as it does in the editor's dock.
void GameArea::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Escape && !showsLevel() && !m_canvas->hasFocus())
        m_canvas->setFocus();
    else
        QStackedWidget::keyPressEvent(event);
}

} // namespace sw
