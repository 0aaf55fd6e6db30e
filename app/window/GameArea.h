#pragma once

#include <QStackedWidget>

namespace sw {

class ChartPanel;
class Player;
class PlayerHost;
class GameCanvas;

/// The game canvas or, in its place, the chart of Dangerous. The game stands still while it is covered.
class GameArea : public QStackedWidget
{
    Q_OBJECT

public:
    explicit GameArea(PlayerHost &host);

    GameCanvas &canvas() const { return *m_canvas; }
    /// Shows the game, and gives it the keys.
    void showGame();

private:
    void toggleChart();

    Player &m_player;
    GameCanvas *m_canvas;
    ChartPanel *m_chart = nullptr; ///< Made when it is first wanted.
};

} // namespace sw
