// The commands that work on the open shape's selection, or on the whole shape if nothing is selected.
#pragma once

#include "editor/handles/HandleTool.h"
#include "editor/shapes/ShapeHandles.h"

namespace sw {

class ShapeCommands : public QObject
{
    Q_OBJECT

public:
    /// The commands are added to `panel` as actions. `panel` is also the parent of this object and of its dialogs.
    ShapeCommands(QWidget *panel, Document &document, const ShapeHandles &shape, HandleTool &tool);

    /// The paths that have a selected vertex. With no selection, all the paths that are neither hidden nor locked.
    std::set<std::size_t> paths() const;

    void change(const QString &text, const std::function<void(Shape &)> &edit);

    /// Adds paths and selects them, unless the shape would have too many points.
    bool addPaths(const QString &text, const std::vector<Path> &added);

Q_SIGNALS:
    void pasteDeclined();

private:
    const Shape &shape() const { return **m_document.project().findShape(m_shape.id); }
    Selection vertices() const;
    void add(const QString &text, const QKeySequence &keys, const std::function<void()> &run);
    void addReshaping(const QString &text, const std::function<Vec(Vec)> &aboutMiddle);
    void centre();
    void fit();
    void simplifyPaths();
    void copy() const;
    void paste();

    QWidget *m_panel;
    Document &m_document;
    const ShapeHandles &m_shape;
    HandleTool &m_tool;
};

} // namespace sw
