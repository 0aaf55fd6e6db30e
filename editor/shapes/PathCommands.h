// The commands that work on whole paths: order, duplicate, combine, round and smooth.
#pragma once

#include "editor/handles/HandleTool.h"
#include "editor/shapes/PathEdits.h"
#include "editor/shapes/ShapeHandles.h"

class QAction;

namespace sw {

class PathCommands : public QObject
{
    Q_OBJECT

public:
    /// The commands are added to `panel` as actions. `panel` is also the parent of this object and of its dialogs.
    PathCommands(QWidget *panel, Document &document, const ShapeHandles &shape, HandleTool &tool);

    /// Moves the selected paths to just below the one at `place`.
    void reorder(std::size_t place);

    /// Raise, Lower and Duplicate.
    const QList<QAction *> &arranging() const { return m_arranging; }
    /// Unite, Subtract and Intersect.
    const QList<QAction *> &combining() const { return m_combining; }

private:
    struct Copies {
        ShapeId shape = ShapeId::None;
        PathSet paths;
        Vec original{0, 0}; ///< The first point of the first path that was copied.
    };

    const Shape &shape() const { return *m_shape.shapeIn(m_document.project()); }
    PathSet selected() const;
    QAction *add(const QString &iconName, const QString &text, const QKeySequence &keys,
                 const std::function<void()> &run);
    void addCombination(Combination how, const QString &iconName, const QString &text, const QKeySequence &keys);
    /// Applies `edit` as one undo step, and selects the paths that it returns.
    void change(const QString &text, const std::function<PathSet(Shape &)> &edit);
    void duplicateSelected();
    void roundSelectedCorners();
    void smoothSelected();
    void followSelection();

    QWidget *m_panel;
    Document &m_document;
    const ShapeHandles &m_shape;
    HandleTool &m_tool;
    QList<QAction *> m_arranging;
    QList<QAction *> m_combining;
    QList<QAction *> m_softening;
    QAction *m_complete = nullptr;
    Copies m_lastCopies;
};

} // namespace sw
