#include "editor/exchange/TracePreview.h"

#include "editor/shapes/ShapePainting.h"
#include "editor/widgets/Theme.h"
#include "engine/qt/QtGeometry.h"

#include <QPainter>

namespace sw {

TracePreview::TracePreview()
{
    setAccessibleName(tr("Preview"));
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void TracePreview::showShape(Shape shape, bool inItsColours)
{
    m_shape = std::move(shape);
    for (Path &path : m_shape.paths) {
        if (inItsColours)
            continue;
        path.colour = (path.solid ? theme::accent : theme::faint).rgba();
        path.fill = path.solid ? theme::withAlpha(theme::accent, 28).rgba() : 0;
    }
    update();
}

void TracePreview::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.fillRect(rect(), theme::canvas);
    const double scale = std::min(width(), height()) / 2.0 - fontMetrics().height() - 6;
    const Transform toPixels{{scale, 0}, toVec(QRectF(rect()).center())};
    painter.setPen(theme::grid(2));
    painter.drawRect(toRect({toPixels(shapeSquare.min), toPixels(shapeSquare.max)}));
    painter.setPen(theme::faint);
    painter.drawText(QRectF(0, 0, width(), toPixels(shapeSquare.min).y - 2), Qt::AlignHCenter | Qt::AlignBottom,
                     tr("▲ It flies this way"));

    painter.setRenderHint(QPainter::Antialiasing);
    paintPaths(painter, m_shape.paths, toPixels, {}, 1.6);
    for (const Path &path : m_shape.paths) {
        for (const Vec point : path.points)
            painter.fillRect(QRectF(toPoint(toPixels(point) - 1.5), QSizeF(3, 3)), theme::text);
    }
}

} // namespace sw
