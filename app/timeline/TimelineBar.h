#pragma once

#include "app/timeline/Scrubber.h"
#include "editor/widgets/Widgets.h"

namespace sw {

class PlayerHost;

/// The controls for the history of the game that is showing, below the canvas.
class TimelineBar : public QWidget
{
    Q_OBJECT

public:
    explicit TimelineBar(PlayerHost &host);

    /// Call it with each frame.
    void refresh();
    void markRules(Scrubber::RuleFilter isMarked) { m_scrubber->markRules(std::move(isMarked)); }
    void markStates(std::map<std::int64_t, QString> changes) { m_scrubber->markStates(std::move(changes)); }

Q_SIGNALS:
    /// The game has resumed, and should get the keyboard focus.
    void resumed();

private:
    Player &m_player;
    Scrubber *m_scrubber = new Scrubber(m_player);
    QToolButton *m_play = toolButton("pause", tr("Play or pause (F5)"));
    QLabel *m_time = new QLabel;
    QComboBox *m_speed = comboBox(tr("Speed"));
    QToolButton *m_resume = labelledButton({}, tr("Resume Here"));
    std::tuple<std::int64_t, std::int64_t, bool> m_shown{-1, -1, false};
};

} // namespace sw
