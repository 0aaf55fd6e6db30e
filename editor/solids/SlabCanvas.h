#pragma once

#include "editor/solids/SlabEdits.h"
#include "editor/widgets/SolidPreview.h"

namespace sw {

/// Shows a shape in 3D. A click picks a path, and two handles then change that path's height and lift.
class SlabCanvas : public SolidPreview
{
    Q_OBJECT

public:
    explicit SlabCanvas(Document &document);

    void setShape(ShapeId id);
    void setPath(std::size_t path);
    void setEditsCopies(bool on);

    std::optional<Hangar::Model> modelIn(Hangar &hangar) const;
    ShapeId shapeId() const { return m_shape; }
    /// Null if the project has no such shape.
    const Shape *shape() const;
    /// The picked path's slab, or the first slab if that path has none. Null while the canvas is hidden or empty.
    const Slab *slab() const;
    /// The paths that an edit changes. `slab()` must not be null.
    std::vector<std::size_t> editedPaths() const;
    /// The pixel of a measure's handle. `slab()` must not be null.
    Vec handleOf(const SlabMeasure &measure) const { return stalkOf(measure).to; }

Q_SIGNALS:
    void pathPicked(std::size_t path);
    void slabChanged();

protected:
    void click(Vec pixel) override;
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void showEvent(QShowEvent *) override { refresh(); }
    void hideEvent(QHideEvent *) override { endDrag(); }

private:
    struct Drag {
        const SlabMeasure *measure;
        std::vector<std::size_t> paths;
        double startY;
        double startValue;
        std::unique_ptr<Gesture> gesture;
    };

    void refresh();
    void endDrag();
    Vec pixelOf(Vec point, double level) const;
    Segment stalkOf(const SlabMeasure &measure) const;
    const SlabMeasure *measureAt(Vec pixel) const;
    void paintHandle(QPainter &painter, const SlabMeasure &measure) const;

    Document &m_document;
    ShapeId m_shape = ShapeId::None;
    std::size_t m_path = 0;
    bool m_editsCopies = true;
    std::vector<Slab> m_slabs;
    std::optional<Drag> m_drag;
};

} // namespace sw
