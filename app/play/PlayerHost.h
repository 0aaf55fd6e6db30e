// The desktop's side of `Player`: its timer, gamepad, storage and pixels. The player's notifications become Qt signals.
#pragma once

#include "app/input/Gamepad.h"
#include "app/input/ScreenSaverInhibitor.h"
#include "app/play/RecordTracker.h"
#include "app/play/SettingsStorage.h"
#include "editor/document/Document.h"
#include "engine/player/Frame.h"
#include "engine/player/Player.h"
#include "engine/qt/QtPainting.h"

#include <QDeadlineTimer>
#include <QElapsedTimer>
#include <QTimer>

class QKeyEvent;

namespace sw {

class PlayerHost : public QObject, public Listener
{
    Q_OBJECT

public:
    explicit PlayerHost(Document &document);

    Player &player() { return m_player; }
    const Gamepad &gamepad() const { return m_gamepad; }
    const SettingsStorage &storage() const { return m_storage; }
    RecordTracker &records() { return m_records; }

    /// The game does not run while it is not shown.
    void setShown(bool shown) { m_shown = shown; }
    /// Reads the gamepad, and runs the ticks that are due until the deadline passes. Returns how many ticks ran.
    int advance(std::chrono::nanoseconds elapsed, QDeadlineTimer deadline = QDeadlineTimer::Forever);
    /// Returns whether the key means anything to the game.
    bool key(const QKeyEvent &event);
    /// The painter's coordinates must be the field's.
    void paint(QPainter &painter);

Q_SIGNALS:
    void changed() override;
    void pausedChanged() override;
    void chosen(GameId game) override;
    void started() override;
    void ticked(const Events &events) override;
    void sought() override;
    void resumed() override;
    void picked(Vec point) override;
    void otherProjectRequested(const std::string &source) override;
    void replayRequested(const std::string &name) override;

    void frameAdvanced();
    /// Emitted with each frame of Dangerous while the 3D Pipeline panel is open.
    void sampled(const PipelineSample &sample);
    /// Emitted once a second.
    void measured(double framesPerSecond, double tickMilliseconds);

private:
    void runFrame();
    void measure(int ticks, qint64 nanoseconds);

    SettingsStorage m_storage;
    RecordTracker m_records;
    Player m_player;
    Gamepad m_gamepad;
    ScreenSaverInhibitor m_inhibitor;
    Frame m_frame;
    FrameBuffer m_buffer;
    bool m_shown = false;

    QTimer m_timer{this};
    QElapsedTimer m_watch;
    qint64 m_lastFrame = 0; ///< In nanoseconds since `m_watch` started.
    QElapsedTimer m_sincePaint;

    struct Tally {
        qint64 since = 0;
        int frames = 0;
        int ticks = 0;
        qint64 tickNanoseconds = 0;
    } m_tally;
};

} // namespace sw
