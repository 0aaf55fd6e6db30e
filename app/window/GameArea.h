#pragma once

#include <QStackedWidget>

namespace sw {

class Editor;
class Player;
class PlayerHost;
class GameCanvas;

/// Shows either the game canvas or the level that is being edited. The game does not run while the level covers it. A
/// shape in the large view shares the area with the game, which keeps running.
class GameArea : public QStackedWidget
{
    Q_OBJECT

public:
    GameArea(PlayerHost &host, Editor &editor);

    GameCanvas &canvas() const { return *m_canvas; }
    /// Shows the game, and gives it the keyboard focus.
    void showGame();
    bool showsLevel() const { return currentWidget() == &m_levelView; }
    /// Covers the game with the level or uncovers it, without asking for the keyboard focus.
    void showLevel(bool shown);

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    Player &m_player;
    GameCanvas *m_canvas;
    QWidget &m_levelView;
    QWidget *m_gamePage;
};

} // namespace sw
