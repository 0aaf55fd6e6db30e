#pragma once

#include <QStackedWidget>

namespace sw {

class Editor;
class Player;
class PlayerHost;
class GameCanvas;

/// The game canvas or, in its place, the level that is being edited. The game stands still while it is covered.
/// A shape in the large view shares the area with the game, which runs on.
class GameArea : public QStackedWidget
{
    Q_OBJECT

public:
    GameArea(PlayerHost &host, Editor &editor);

    GameCanvas &canvas() const { return *m_canvas; }
    /// Shows the game, and gives it the keys.
    void showGame();
    bool showsLevel() const { return currentWidget() == &m_levelView; }
    /// Covers the game with the level or uncovers it, and leaves the keys where they are.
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
