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

    /// Unless it is shown in its own colours, they tell solid paths from decoration.
    void showShape(Shape shape, bool inItsColours = false);

    QSize minimumSizeHint() const override { return {300, 300}; }

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    Shape m_shape;
};

} // namespace sw
