#include "app/timeline/TimelineBar.h"

#include "app/play/PlayerHost.h"
#include "editor/widgets/Theme.h"
#include "engine/text/Text.h"

namespace sw {
namespace {

constexpr std::array speeds{0.1, 0.25, 0.5, 1.0, 2.0, 4.0};

} // namespace

TimelineBar::TimelineBar(PlayerHost &host) : m_player(host.player())
{
    QToolButton *back = toolButton("back", tr("One tick back (Shift+F6)"),
                                   [this] { m_player.stage().seek(m_player.stage().span().now - 1); });
    QToolButton *forward = toolButton("step", tr("One tick on (F6)"), [&host] { host.player().stepOnce(); });
    for (QToolButton *button : {back, forward})
        button->setAutoRepeat(true);
    for (const double speed : speeds)
        m_speed->addItem(tr("%1×").arg(QLocale().toString(speed)));
    m_speed->setFocusPolicy(Qt::TabFocus);
    m_time->setAlignment(Qt::AlignCenter);
    m_time->setMinimumWidth(fontMetrics().horizontalAdvance(tr("%1 of %2–%3").arg("00:00", "0:00", "00:00")));
    m_time->setStatusTip(tr("The game's time, and the span that the history holds."));
    m_resume->setStatusTip(tr("Plays on from here under the current project, and drops what came after (Enter)."));
    setLayout(row({back, m_play, forward, m_scrubber, m_time, m_speed, m_resume}, {2, 2, 2, 0}));

    connect(m_play, &QToolButton::clicked, this, [this] { m_player.stage().setPaused(!m_player.stage().isPaused()); });
    connect(m_speed, &QComboBox::activated, this, [this](int index) { m_player.stage().setSpeed(speeds[index]); });
    connect(m_resume, &QToolButton::clicked, this, [this] {
        m_player.stage().resume();
        Q_EMIT resumed();
    });
    connect(&host, &PlayerHost::sought, this, &TimelineBar::refresh);
}

void TimelineBar::refresh()
{
    const TimeSpan span = m_player.stage().span();
    // Play changes little from one frame to the next.
    const std::int64_t grain = m_player.stage().isPaused() || span.isRewound ? 1 : 6;
    const std::tuple state(span.now / grain, span.end / grain, m_player.stage().isPaused());
    m_speed->setCurrentIndex(static_cast<int>(std::ranges::find(speeds, m_player.stage().speed()) - speeds.begin()));
    m_resume->setEnabled(span.isRewound);
    const auto before = std::exchange(m_shown, state);
    if (before == state)
        return;
    if (std::get<bool>(before) != m_player.stage().isPaused())
        m_play->setIcon(icon(m_player.stage().isPaused() ? "play" : "pause"));
    m_time->setText(tr("%1 of %2–%3")
                        .arg(QString::fromStdString(clockText(span.now)), QString::fromStdString(clockText(span.begin)),
                             QString::fromStdString(clockText(span.end))));
    m_scrubber->update();
}

} // namespace sw
