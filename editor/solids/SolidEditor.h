#pragma once

#include "editor/solids/SlabPanel.h"

namespace sw {

/// A small 3D picture of a shape. A click opens a large view, in which each path's height and lift can be dragged.
class SolidEditor : public SolidPreview
{
    Q_OBJECT

public:
    /// The large view covers `room`, and is its child.
    SolidEditor(Document &document, QWidget *room);

    void setShape(ShapeId id);
    /// Sets the path that the large view edits. With no value, the view keeps its present path.
    void setCurrentPath(std::optional<std::size_t> path);
    void setLarge(bool large);

Q_SIGNALS:
    void pathPicked(std::size_t path);

protected:
    void click(Vec) override { setLarge(m_large->isHidden()); }
    void mouseDoubleClickEvent(QMouseEvent *) override {}
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    SlabPanel *m_large;
};

} // namespace sw
