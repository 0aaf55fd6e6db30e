#pragma once

#include "editor/drawing/PenCanvas.h"
#include "editor/shapes/Flaws.h"
#include "editor/shapes/ShapeHandles.h"

#include <map>

namespace sw {

/// The [-1..1] drawing grid.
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

    /// Where the vertices' numbers go. One that would cover another is left out, and the selected ones come first.
    std::map<std::size_t, QRectF> numberPlaces(const Shape &shape) const;

protected:
    Box drawingArea() const override { return shapeSquare; }
    double curveTolerance() const override { return 0.002; }
    Symmetry symmetry() const override { return {m_model.mirror}; }
    Viewport fittedViewport() const override;
    void paintModel(QPainter &painter) override;

private:
    Transform toPixelsTransform(Vec offset = {0, 0}) const;
    void paintFrame(QPainter &painter) const;
    void paintShape(QPainter &painter, const Figure &figure) const;
    void paintNumbers(QPainter &painter, const Shape &shape) const;

    const ShapeHandles &m_model;
    Ghost m_ghost;
    Flaws m_flaws;
};

} // namespace sw
