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
    Session &session() { return window.game().session(); }
    const World &world() { return session().world(); }
    const Body &ship() { return *world().ship(); }
    Screens::Screen screen() { return window.game().asteroids().screens().current(); }
    const Project &project() { return window.document().project(); }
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
