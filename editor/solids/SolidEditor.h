#pragma once

#include "editor/solids/SlabPanel.h"

namespace sw {

/// A small picture of a shape in 3D. A click on it opens a large one, where each path's height and lift are dragged.
class SolidEditor : public SolidPreview
{
    Q_OBJECT

public:
    /// The large view covers `room`, and is its child.
    SolidEditor(Document &document, QWidget *room);

    void setShape(ShapeId id);
    /// The path that the large view edits. With none, it keeps the one that it had.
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
