#pragma once

#include "app/input/Controls.h"
#include "app/play/Preferences.h"
#include "app/screens/Boards.h"
#include "app/screens/Menu.h"
#include "editor/document/Document.h"
#include "engine/audio/Mixer.h"

#include <QObject>

class QPainter;

namespace sw {

/// What the two games share.
struct Cabinet {
    Document &document;
    Bindings bindings = Bindings::load();
    Preferences preferences = Preferences::load();
    Controls controls;
    Mixer mixer;
};

/// One game, as the clock, the controls and the canvas see it. Points are in its scene.
class Stage : public QObject
{
    Q_OBJECT

public:
    virtual void tick() = 0;
    virtual void restart() = 0;
    virtual bool isPaused() const = 0;
    virtual void setPaused(bool paused) = 0;
    /// Drops the pause menu until play goes on, so that the keys fly the ship from one single step to the next.
    virtual void stepAside() = 0;
    /// Whether it would suffer without a person at the controls.
    virtual bool needsPlayer() const = 0;
    /// Game seconds in a real one.
    virtual double speed() const { return 1; }
    /// Ends the lasting sounds.
    virtual void hush() = 0;

    virtual bool hasMenu() const = 0;
    virtual void press(MenuKey key) = 0;
    /// Both return whether they took it. An action that is not taken waits in the controls for the next tick.
    virtual bool type(const QString &) { return false; }
    virtual bool act(Action) { return false; }

    virtual bool aimsWithMouse() const = 0;
    virtual void pointAt(Vec point) = 0;
    virtual void mouseButton(Qt::MouseButton button, bool down, Vec point) = 0;
    virtual void wheel(double) {}
    virtual void pointerLeft() {}

    /// The size of its scene, which is centred on the origin, for a canvas of these proportions.
    virtual Vec extentIn(Vec room) const = 0;
    /// `time` is how far the clock is into the next tick.
    virtual void paint(QPainter &painter, const Circumstances &circumstances, double time) = 0;

Q_SIGNALS:
    /// Something that is drawn has changed without a tick.
    void stirred();
    void pausedChanged();
    void otherGameRequested();
};

} // namespace sw
