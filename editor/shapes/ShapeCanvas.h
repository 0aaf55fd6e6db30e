#pragma once

#include "editor/drawing/PenCanvas.h"
#include "editor/shapes/Flaws.h"
#include "editor/shapes/ShapeHandles.h"
#include "editor/shapes/TracingPicture.h"

#include <map>

namespace sw {

/// The [-1..1] drawing grid. Its own tool, `Mode::Custom`, is the eyedropper.
class ShapeCanvas : public PenCanvas
{
    Q_OBJECT

public:
    /// A shape shown faintly behind.
    struct Ghost {
        ShapeId id = ShapeId::None;
        Vec offset{0, 0};
    };

    ShapeCanvas(Document &document, const ShapeHandles &model);

    void setGhost(const Ghost &ghost);
    void setFlaws(Flaws flaws);

    TracingPicture &picture() { return m_picture; }

    /// While `table` has the focus, every corner is numbered, so that the user can match corners to the table's rows.
    void setNumbersFor(const QWidget *table);

    /// Where the vertices' numbers are drawn. Numbers are shown for the vertex under the mouse, and for a few vertices
    /// that were selected one by one. A number that would cover another is left out.
    std::map<std::size_t, QRectF> numberPlaces(const Shape &shape) const;

Q_SIGNALS:
    /// The eyedropper has picked a colour. `forLine` means that Shift was held, to set the line instead of the fill.
    void colourPicked(Colour colour, bool forLine);

protected:
    Box drawingArea() const override { return shapeSquare; }
    double curveTolerance() const override { return shapeTolerance; }
    Symmetry symmetry() const override { return m_model.symmetry; }
    void leftPress(Vec pixel, Qt::KeyboardModifiers modifiers) override;
    QString hintAt(Vec pixel) const override;
    Viewport fittedViewport() const override;
    void paintModel(QPainter &painter) override;

private:
    Transform toPixelsTransform(Vec offset = {0, 0}) const;
    std::optional<Colour> colourAt(Vec point) const;
    void paintSymmetry(QPainter &painter) const;
    void paintFrame(QPainter &painter) const;
    void paintShape(QPainter &painter, const Figure &figure) const;
    void paintNumbers(QPainter &painter, const Shape &shape) const;

    const ShapeHandles &m_model;
    Ghost m_ghost;
    Flaws m_flaws;
    TracingPicture m_picture;
    const QWidget *m_table = nullptr;
};

} // namespace sw
