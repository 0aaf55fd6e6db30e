#pragma once

#include "app/play/GameCanvas.h"
#include "app/window/MainWindow.h"
#include "editor/handles/HandleCanvas.h"
#include "tests/support/Hands.h"
#include "tests/support/Scenes.h"

namespace sw {

/// The real main window. Its clock stands still, and a test lets time pass with `run`.
struct Studio {
    explicit Studio(Project project = scene({shipAt({0, 0})}));

    void run(int ticks);
    AsteroidsStage &stage() { return window.player().asteroids(); }
    const Session &session() { return window.player().asteroids().session(); }
    const World &world() { return session().world(); }
    const Body &ship() { return *world().ship(); }
    Screen screen() { return window.player().asteroids().screen(); }
    const Project &project() { return window.document().project(); }
    Records records(const QString &source = {}) { return {window.player().context().storage, source.toStdString()}; }
    bool isModified() { return window.document().isModified(); }

    /// Turns to one of the editor's tabs, and returns its canvas.
    HandleCanvas &panel(Place::Panel which);
    /// Drags one of a panel's handles by some pixels.
    void dragHandle(Place::Panel which, std::size_t handle, QPointF by);
    void editTheShip() { dragHandle(Place::Panel::Shapes, 0, {25, 25}); }
    QPointF pixelOf(Vec fieldPoint);
    /// Triggers an entry of the menu bar.
    void choose(const QString &entry);

    MainWindow window;
    Answers answers;
    Events log; ///< Every event so far.
    int count(EventType type) const { return static_cast<int>(std::ranges::count(log, type, &Event::type)); }
};

} // namespace sw
