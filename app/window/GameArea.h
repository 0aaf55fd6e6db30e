#pragma once

#include <QStackedWidget>

namespace sw {

class ChartPanel;
class Player;
class PlayerHost;
class GameCanvas;

/// The game canvas or, in its place, the level that is being edited or the chart of Dangerous. The game stands still
/// while it is covered.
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
    void toggleChart();

    Player &m_player;
    GameCanvas *m_canvas;
    QWidget &m_levelView;
    ChartPanel *m_chart = nullptr; ///< Made when it is first wanted.
};

} // namespace sw
