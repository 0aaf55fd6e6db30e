#include "editor/shapes/ShapePainting.h"

#include "editor/widgets/Theme.h"
#include "engine/qt/QtGeometry.h"

#include <QIcon>
#include <QPainter>

namespace sw {
namespace {

/// Qt's stroker is slow for wide lines, so a path with more points than this gets a hairline.
constexpr std::size_t mostWidePoints = 200;

} // namespace

std::function<void(QPainter &, const QRectF &)> pictureOf(const Shared<Shape> &shape, const Ink &ink)
{
    return [shape, ink](QPainter &painter, const QRectF &square) {
        paintPaths(painter, shape->paths, {{square.width() / 2 - 1, 0}, toVec(square.center())}, ink, 1.2);
    };
}

QIcon thumbnailOf(std::span<const Path> paths, Colour colour, int side, double pixelRatio)
{
    QPixmap pixmap(QSize(side, side) * pixelRatio);
    pixmap.setDevicePixelRatio(pixelRatio);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    painter.setRenderHint(QPainter::Antialiasing);
    const double half = side / 2.0;
    paintPaths(painter, paths, {{half - 2, 0}, {half, half}}, {colour}, 1.2);
    painter.end();
    return pixmap;
}

void paintPaths(QPainter &painter, std::span<const Path> paths, const Transform &toPixels, const Ink &ink, double width)
{
    for (const Path &path : paths) {
        QPolygonF polygon;
        for (const Vec point : path.points)
            polygon += toPoint(toPixels(point));
        const Colour line = ink.overrides ? ink.line : path.colour.value_or(ink.line);
        const Colour fill = path.fill.value_or(ink.fill);
        // What the game does not show at all still has to be found and edited.
        painter.setPen(qAlpha(line | fill) == 0
                           ? QPen(theme::faint, 0, Qt::DotLine)
                           : QPen(QColor::fromRgba(line), path.points.size() > mostWidePoints ? 0 : width,
                                  Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.setBrush(qAlpha(fill) > 0 ? QBrush(QColor::fromRgba(fill)) : QBrush());
        if (path.enclosesArea())
            painter.drawPolygon(polygon, Qt::WindingFill);
        else
            painter.drawPolyline(polygon);
    }
    painter.setBrush(Qt::NoBrush);
}

} // namespace sw
