#pragma once

#include "editor/Editor.h"
#include "editor/document/Document.h"
#include "editor/handles/HandleCanvas.h"
#include "editor/levels/LevelView.h"
#include "editor/widgets/Theme.h"
#include "editor/widgets/Widgets.h"
#include "engine/json/ProjectWriter.h"
#include "engine/qt/QtGeometry.h"
#include "tests/support/Hands.h"
#include "tests/support/Scenes.h"

namespace sw {

/// The editor and the level view in a window of their own, on a project.
struct Desk {
    explicit Desk(Project project, Place::Panel panel = Place::Panel::Shapes) : document(std::move(project))
    {
        theme::apply();
        editor.setFixedSize(480, 800);
        editor.levelView().setFixedSize(620, 520);
        window.setLayout(row({&editor.levelView(), &editor}));
        editor.setCurrentIndex(static_cast<int>(panel));
        showAndActivate(window);
    }

    /// The canvas of the open panel, or else that of the level view.
    HandleCanvas &canvas() const
    {
        auto *own = editor.currentWidget()->findChild<HandleCanvas *>();
        return *(own ? own : window.findChild<LevelView *>()->findChild<HandleCanvas *>());
    }
    HandleTool &tool() const { return canvas().tool(); }
    QPointF at(Vec point) const { return toPoint(tool().viewport.toPixels(point)); }
    /// Finds a widget by name. The level view and the Shapes tab have the same tools, and the tab's come first while it
    /// is open.
    QWidget &operator[](const QString &name) const
    {
        return named(editor.currentIndex() == static_cast<int>(Place::Panel::Shapes)
                         ? static_cast<const QWidget &>(editor)
                         : window,
                     name);
    }

    void clickAt(Vec point, Qt::KeyboardModifiers modifiers = {}) const { click(canvas(), at(point), modifiers); }
    void dragFrom(Vec from, Vec to, int moves = 5) const { drag(canvas(), at(from), at(to), moves); }

    const Project &project() const { return document.project(); }
    const Shape &shapeOf(Role role) const { return **project().findShape(project().shapesOf(role).back()); }
    const std::vector<Vec> &hull() const { return shapeOf(Role::Ship).paths.front().points; }
    int steps() const { return document.history().index(); }

    Document document;
    QWidget window;
    Editor editor{document};
    Answers answers;
};

/// A project whose ship is a square with corners at ±0.5, clockwise from the top left.
inline Project squareShip(const std::vector<PlacedBody> &bodies = {shipAt({0, 0})})
{
    Project project = scene(bodies);
    project.shapes.emplace_back(Shape{ShapeId{102}, "ship", {{{{-0.5, -0.5}, {0.5, -0.5}, {0.5, 0.5}, {-0.5, 0.5}}}}});
    return project;
}

using Points = std::vector<Vec>;

} // namespace sw
