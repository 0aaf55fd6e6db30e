#pragma once

#include "editor/document/Document.h"
#include "editor/shapes/ShapeHandles.h"
#include "engine/dangerous/Hangar.h"
#include "engine/render/space/SolidPainter.h"

#include <QWidget>

namespace sw {

/// The open shape as the solid that it is in Dangerous.
class SolidPreview : public QWidget
{
    Q_OBJECT

public:
    SolidPreview(Document &document, const ShapeHandles &shape);

    /// It turns with the game's clock, and so rests while that is paused.
    void setTick(std::int64_t tick);

    QSize minimumSizeHint() const override { return {76, 76}; }

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    Document &m_document;
    const ShapeHandles &m_shape;
    std::int64_t m_tick = 0;
    Hangar m_hangar;
    Raster m_raster;
    SolidPainter m_painter;
};

} // namespace sw
