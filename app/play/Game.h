// Wires a session to the clock, the controls, the screens and the sound. The canvas feeds it events and paints it.
#pragma once

#include "app/input/Controls.h"
#include "app/input/Gamepad.h"
#include "app/play/Clock.h"
#include "app/play/Preferences.h"
#include "app/play/Session.h"
#include "app/screens/Screens.h"
#include "engine/audio/Soundscape.h"
#include "engine/render/Effects.h"

class QKeyEvent;

namespace sw {

class Game : public QObject
{
    Q_OBJECT

public:
    explicit Game(Document &document);

    Session &session() { return m_session; }
    Screens &screens() { return m_screens; }
    Mixer &mixer() { return m_mixer; }
    const Gamepad &gamepad() const { return m_gamepad; }

    const Bindings &bindings() const { return m_bindings; }
    void setBindings(const Bindings &bindings);
    const Preferences &preferences() const { return m_preferences; }
    void setPreferences(const Preferences &preferences);

    /// Runs the ticks that this much time makes due, and returns how many.
    int advance(std::chrono::nanoseconds elapsed);

    /// Pauses, and runs one tick.
    void stepOnce();

    /// Pauses a game that is flown by hand. A pilot needs nobody watching.
    void playerLeft();

    /// Returns whether the key means anything to the game.
    bool key(const QKeyEvent &event);
    bool aimsWithMouse() const;
    void pointAt(Vec point);
    void mouseButton(Qt::MouseButton button, bool down, Vec point);
    void releaseControls() { m_controls.releaseKeysAndMouse(); }

    /// It fills in what it knows of the circumstances itself: the gamepad and the mouse.
    void draw(Drawing &drawing, Circumstances circumstances);
    Moment moment() const;

Q_SIGNALS:
    /// Something that is drawn has changed without a tick.
    void stirred();

private:
    void follow(const Events &events);
    void padButton(int button, bool down);
    void act(const Switch &source, Action action);

    Session m_session;
    Bindings m_bindings = Bindings::load();
    Preferences m_preferences = Preferences::load();
    Screens m_screens;
    Controls m_controls;
    Gamepad m_gamepad;
    Clock m_clock;
    Effects m_effects;
    Mixer m_mixer;
    Soundscape m_soundscape{m_mixer};
};

} // namespace sw
