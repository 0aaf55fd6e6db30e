#pragma once

#include "editor/shapes/ShapeCanvas.h"

namespace sw {

/// The row above the shape canvas: the tools, the symmetries, snapping, and what lies behind the shape.
class BoardTools : public QWidget
{
    Q_OBJECT

public:
    /// The tools' keys work while the focus is within `panel`. `panelButton` goes at the end of the row.
    BoardTools(QWidget *panel, Document &document, ShapeHandles &shape, ShapeCanvas &canvas, QWidget *panelButton);

    void setMirror(bool on) { m_mirror->setChecked(on); }

    /// The shape that the user chose to show behind the open shape. With none chosen, a flame has the ship behind it.
    std::optional<ShapeId> chosenGhost() const { return m_chosenGhost; }

Q_SIGNALS:
    /// The symmetry or the chosen ghost has changed.
    void changed();

protected:
    void resizeEvent(QResizeEvent *) override { labelMirror(); }

private:
    void labelMirror();
    void setSymmetry(const Symmetry &symmetry);
    void fillTurningMenu(QMenu &menu);
    void fillBackdropMenu(QMenu &menu);
    void choosePicture();

    Document &m_document;
    ShapeHandles &m_shape;
    ShapeCanvas &m_canvas;
    QToolButton *m_mirror;
    QToolButton *m_turning;
    std::optional<ShapeId> m_chosenGhost;
};

} // namespace sw
