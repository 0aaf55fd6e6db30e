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

    /// Unless `inItsColours` is set, the paths are coloured to tell solid ones from decoration. `spots` marks where the
    /// shape differs from the drawing that it was traced from.
    void showShape(Shape shape, bool inItsColours = false, std::vector<Vec> spots = {});

    QSize minimumSizeHint() const override { return {300, 300}; }

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    Shape m_shape;
    std::vector<Vec> m_spots;
};

} // namespace sw
