#pragma once

#include <QStackedWidget>

namespace sw {

class Player;
class PlayerHost;
class GameCanvas;

/// The game canvas or, in its place, the level that is being edited. The game stands still while it is covered.
class GameArea : public QStackedWidget
{
    Q_OBJECT

public:
    GameArea(PlayerHost &host, QWidget &levelView);

    GameCanvas &canvas() const { return *m_canvas; }
    /// Shows the game, and gives it the keys.
    void showGame();
    bool showsLevel() const { return currentWidget() == &m_levelView; }
    /// Covers the game with the level or uncovers it, and leaves the keys where they are.
    void showLevel(bool shown);

private:
    Player &m_player;
    GameCanvas *m_canvas;
    QWidget &m_levelView;
};

} // namespace sw
