#pragma once

#include "app/input/Gamepad.h"
#include "app/play/AsteroidsStage.h"
#include "app/play/Clock.h"
#include "app/play/DangerousStage.h"

#include <QDeadlineTimer>

// Wires the chosen game to the clock and the controls. The canvas feeds it events and paints it.

class QKeyEvent;

namespace sw {

class Game : public QObject
{
    Q_OBJECT

public:
    explicit Game(Document &document);

    AsteroidsStage &asteroids() { return m_asteroids; }
    DangerousStage &dangerous() { return m_dangerous; }
    Session &session() { return m_asteroids.session(); }

    GameId current() const { return m_current; }
    Stage &stage();
    /// The other game waits where it is.
    void choose(GameId game);

    Mixer &mixer() { return m_cabinet.mixer; }
    const Gamepad &gamepad() const { return m_gamepad; }
    const Bindings &bindings() const { return m_cabinet.bindings; }
    void setBindings(const Bindings &bindings);
    const Preferences &preferences() const { return m_cabinet.preferences; }
    void setPreferences(const Preferences &preferences);

    /// Runs the ticks that this much time makes due, unless the deadline passes first, and returns how many.
    int advance(std::chrono::nanoseconds elapsed, QDeadlineTimer deadline = QDeadlineTimer::Forever);
    /// Pauses, and runs one tick.
    void stepOnce();
    /// Pauses a game that needs a player.
    void playerLeft();

    /// Returns whether the key means anything to the game.
    bool key(const QKeyEvent &event);
    void mouseButton(Qt::MouseButton button, bool down, Vec point);
    void releaseControls() { m_cabinet.controls.releaseKeysAndMouse(); }

    /// It fills in what it knows of the circumstances itself: the gamepad and the mouse.
    void paint(QPainter &painter, Circumstances circumstances);

Q_SIGNALS:
    /// Something that is drawn has changed without a tick.
    void stirred();
    void pausedChanged();
    void chosen(GameId game);

private:
    void tick();
    void padButton(int button, bool down);
    void act(const Switch &source, Action action);

    Cabinet m_cabinet;
    Gamepad m_gamepad;
    Clock m_clock;
    AsteroidsStage m_asteroids{m_cabinet};
    DangerousStage m_dangerous{m_cabinet};
    GameId m_current = GameId::Asteroids;
};

} // namespace sw
