#pragma once

#include "engine/content/Shape.h"

#include <QWidget>

namespace sw {

/// A shape that is about to be imported, with its vertices.
class TracePreview : public QWidget
{
    Q_OBJECT

public:
    TracePreview();

    /// Unless it is shown in its own colours, they tell solid paths from decoration. The spots are where it differs
    /// from its drawing.
    void showShape(Shape shape, bool inItsColours = false, std::vector<Vec> spots = {});

    QSize minimumSizeHint() const override { return {300, 300}; }

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    Shape m_shape;
    std::vector<Vec> m_spots;
};

} // namespace sw
