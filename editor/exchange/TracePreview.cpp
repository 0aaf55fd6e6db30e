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

void TracePreview::showShape(Shape shape, bool inItsColours, std::vector<Vec> spots)
{
    m_spots = std::move(spots);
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
    // A spot that marks a missing part of the drawing may lie outside the shape's square.
    double reach = 1;
    for (const Vec spot : m_spots)
        reach = std::max({reach, std::abs(spot.x), std::abs(spot.y)});
    const double scale = (std::min(width(), height()) / 2.0 - fontMetrics().height() - 6) / reach;
    const Transform toPixels{{scale, 0}, toVec(QRectF(rect()).center())};
    painter.setPen(theme::grid(2));
    painter.drawRect(toRect({toPixels(shapeSquare.min), toPixels(shapeSquare.max)}));
    painter.setPen(theme::faint);
    painter.drawText(QRectF(0, 0, width(), toPixels(shapeSquare.min).y - 2), Qt::AlignHCenter | Qt::AlignBottom,
                     tr("▲ It flies this way"));

    painter.setRenderHint(QPainter::Antialiasing);
    paintPaths(painter, m_shape.paths, toPixels, {theme::text.rgb()}, 1.6);
    const auto dot = [&](Vec point, double side, const QColor &colour) {
        painter.fillRect(QRectF(toPoint(toPixels(point) - side / 2), QSizeF(side, side)), colour);
    };
    // The spots are striped, so that they stand out on a red shape too.
    for (const Vec spot : m_spots) {
        const Vec pixel = toPixels(spot);
        dot(spot, 1.6, std::fmod(pixel.x + pixel.y, 10) < 7 ? Qt::red : Qt::white);
    }
    for (const Path &path : m_shape.paths) {
        for (const Vec point : path.points) {
            dot(point, 5, theme::canvas);
            dot(point, 3.5, path.solid ? theme::accent : theme::faint);
        }
    }
}

} // namespace sw
