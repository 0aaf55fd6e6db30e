#pragma once

#include "editor/shapes/PathCommands.h"

#include <QListWidget>

namespace sw {

/// The open shape's paths, with the one that is painted last at the top. Each row has an eye and a lock.
class PathList : public QListWidget
{
    Q_OBJECT

public:
    PathList(Document &document, ShapeHandles &shape, HandleTool &tool, PathCommands &commands);

    QSize sizeHint() const override { return minimumSizeHint(); }
    QSize minimumSizeHint() const override;

    /// The rectangle in which a row shows its eye or its lock.
    static QRect switchIn(const QRect &row, bool PathMark::*mark);

protected:
    bool viewportEvent(QEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override { mousePressEvent(event); }
    void keyPressEvent(QKeyEvent *event) override;
    void contextMenuEvent(QContextMenuEvent *event) override;
    void dropEvent(QDropEvent *event) override;

private:
    class Delegate;

    std::size_t pathAt(int row) const { return static_cast<std::size_t>(count() - 1 - row); }
    void toggle(int row, bool PathMark::*mark);
    void followTool();
    void selectChosenRows();

    Document &m_document;
    ShapeHandles &m_shape;
    HandleTool &m_tool;
    PathCommands &m_commands;
    std::vector<PathMark> m_marks;
    bool m_following = false;
};

} // namespace sw
