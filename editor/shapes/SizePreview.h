#pragma once

#include "editor/document/Document.h"
#include "editor/shapes/ShapeHandles.h"
#include "engine/render/Display.h"

#include <QWidget>

namespace sw {

/// A shape as large as the game canvas shows it in each of its roles.
class SizePreview : public QWidget
{
    Q_OBJECT

public:
    SizePreview(Document &document, const ShapeHandles &shape);

    /// `scale` is the number of logical pixels per field unit on the game's canvas.
    void setGameScale(double scale);

    QSize minimumSizeHint() const override { return {90, 60}; }

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    Document &m_document;
    const ShapeHandles &m_shape;
    double m_scale = 1;
    Display m_display;
};

} // namespace sw
