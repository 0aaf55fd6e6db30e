#pragma once

#include "editor/Editor.h"
#include "editor/document/Document.h"
#include "editor/handles/HandleCanvas.h"
#include "editor/widgets/Theme.h"
#include "engine/formats/json/ProjectWriter.h"
#include "engine/qt/QtGeometry.h"
#include "tests/support/Hands.h"
#include "tests/support/Scenes.h"

namespace sw {

/// The editor in a window of its own, on a project.
struct Desk {
    explicit Desk(Project project, Place::Panel panel = Place::Panel::Shapes) : document(std::move(project))
    {
        theme::apply();
        editor.resize(480, 800);
        editor.setCurrentIndex(static_cast<int>(panel));
        showAndActivate(editor);
    }

    /// The open panel's.
    HandleCanvas &canvas() const { return *editor.currentWidget()->findChild<HandleCanvas *>(); }
    HandleTool &tool() const { return canvas().tool(); }
    QPointF at(Vec point) const { return toPoint(tool().viewport.toPixels(point)); }
    QWidget &operator[](const QString &name) const { return named(editor, name); }

    void clickAt(Vec point, Qt::KeyboardModifiers modifiers = {}) const { click(canvas(), at(point), modifiers); }
    void dragFrom(Vec from, Vec to, int moves = 5) const { drag(canvas(), at(from), at(to), moves); }

    const Project &project() const { return document.project(); }
    const Shape &shapeOf(Role role) const { return **project().findShape(project().shapesOf(role).back()); }
    const std::vector<Vec> &hull() const { return shapeOf(Role::Ship).paths.front().points; }
    int steps() const { return document.history().index(); }

    Document document;
    Editor editor{document};
    Answers answers;
};

/// Its ship is a square with corners at ±0.5, clockwise from the top left.
inline Project squareShip(const std::vector<PlacedBody> &bodies = {shipAt({0, 0})})
{
    Project project = scene(bodies);
    project.shapes.emplace_back(Shape{ShapeId{102}, "ship", {{{{-0.5, -0.5}, {0.5, -0.5}, {0.5, 0.5}, {-0.5, 0.5}}}}});
    return project;
}

using Points = std::vector<Vec>;

} // namespace sw
