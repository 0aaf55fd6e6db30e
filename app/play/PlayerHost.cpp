#include "app/play/PlayerHost.h"

#include "app/input/Keys.h"

#include <QApplication>
#include <QKeyEvent>
#include <QPainter>
#include <QRandomGenerator>
#include <QScreen>
#include <QWindow>

namespace sw {
namespace {

constexpr int idleMilliseconds = 50; ///< The time between polls of the gamepad while the game is not running.

/// A gamepad ignores the keyboard focus. Without this check it would go on playing behind a dialog or another program.
bool padHasFocus()
{
    return QApplication::activeWindow() && !QApplication::activeModalWidget();
}

int frameMilliseconds()
{
    const QWindow *window = QApplication::focusWindow();
    const QScreen *screen = window ? window->screen() : QApplication::primaryScreen();
    return static_cast<int>(1000 / std::clamp(screen->refreshRate(), 60.0, 240.0));
}

} // namespace

PlayerHost::PlayerHost(Document &document)
    : m_records(m_storage, document),
      m_player(document.projectPointer(), m_storage, *this, QRandomGenerator::global()->generate64())
{
    connect(&document, &Document::opened, this, [this, &document] { m_player.open(document.projectPointer()); });
    for (const auto signal : {&Document::changed, &Document::shownChanged})
        connect(&document, signal, this, [this, &document] { m_player.edit(document.shownProject()); });
    connect(&m_gamepad, &Gamepad::buttonChanged, this, [this](PadButton button, bool down, std::size_t pad) {
        if (down && padHasFocus())
            m_player.press(Switch::of(button, pad));
        else
            m_player.release(Switch::of(button, pad));
    });
    m_frame.parallelFor = parallelForInPool;
    m_timer.setTimerType(Qt::PreciseTimer);
    m_timer.callOnTimeout(this, &PlayerHost::runFrame);
    m_timer.start(idleMilliseconds);
    m_watch.start();
    m_sincePaint.start();
}

void PlayerHost::runFrame()
{
    // Hold the game while one of the window's menus is open, since the menu takes the player's keys.
    const bool inAMenu =
        QApplication::activePopupWidget() && m_player.stage().needsPlayer() && !m_player.context().view.keysElsewhere;
    const bool running = m_shown && !m_player.stage().isPaused() && !inAMenu;
    const qint64 now = m_watch.nsecsElapsed();
    const qint64 elapsed = now - std::exchange(m_lastFrame, now);
    const bool wasIdle = m_timer.interval() == idleMilliseconds;
    const int ticks = advance(std::chrono::nanoseconds(running && !wasIdle ? elapsed : 0),
                              QDeadlineTimer(Clock::mostTickingMilliseconds));
    measure(ticks, m_watch.nsecsElapsed() - now);

    if (const int wanted = running ? frameMilliseconds() : idleMilliseconds; wanted != m_timer.interval())
        m_timer.setInterval(wanted);
    if (running)
        Q_EMIT changed(); // Repaint even if no tick ran, since bodies are drawn moving between ticks.
    else
        m_player.stage().releaseSounds();
    Q_EMIT frameAdvanced();
}

int PlayerHost::advance(std::chrono::nanoseconds elapsed, QDeadlineTimer deadline)
{
    if (m_gamepad.poll() && padHasFocus())
        m_inhibitor.extend();
    m_player.setGamepads(m_gamepad.sticks(), padHasFocus());
    return m_player.advance(elapsed.count(), [&deadline] { return deadline.hasExpired(); });
}

void PlayerHost::measure(int ticks, qint64 nanoseconds)
{
    m_tally.ticks += ticks;
    m_tally.tickNanoseconds += ticks > 0 ? nanoseconds : 0;
    const double seconds = static_cast<double>(m_lastFrame - m_tally.since) / 1e9;
    if (seconds < 1)
        return;
    Q_EMIT measured(m_tally.frames / seconds,
                    static_cast<double>(m_tally.tickNanoseconds) / 1e6 / std::max(m_tally.ticks, 1));
    m_tally = {m_lastFrame};
}

bool PlayerHost::key(const QKeyEvent &event)
{
    Switch source = switchOf(event);
    if (event.modifiers().testFlag(Qt::ShiftModifier))
        source.name.clear(); // Ignore a shifted key's name, so that the help goes on saying "1" and not "!".
    if (event.type() == QEvent::KeyPress && !event.isAutoRepeat()) {
        const bool isALetter = event.text().size() == 1 && event.text().front().isLetterOrNumber();
        return m_player.press(source, isALetter ? QString(event.text().front().toUpper()).toStdString() : "");
    }
    if (!event.isAutoRepeat())
        m_player.release(source);
    return m_player.uses(source);
}

void PlayerHost::paint(QPainter &painter)
{
    m_frame.pixels = m_buffer.begin(painter, m_player.stage().field());
    if (!m_frame.pixels.pixels)
        return;
    m_frame.pixelRatio = painter.device()->devicePixelRatio();
    m_frame.millisecondsSinceLast = static_cast<double>(m_sincePaint.restart());
    m_player.paint(m_frame);
    m_buffer.show(painter, m_frame.drawing);
    ++m_tally.frames;
    if (m_frame.sample)
        Q_EMIT sampled(*m_frame.sample);
}

} // namespace sw
