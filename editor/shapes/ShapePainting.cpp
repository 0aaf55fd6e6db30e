#include "editor/shapes/ShapePainting.h"

#include "editor/widgets/Theme.h"
#include "engine/content/Holes.h"
#include "engine/qt/QtGeometry.h"

#include <QIcon>
#include <QPainter>

namespace sw {
namespace {

/// Qt's stroker is slow for wide lines, so a path with more points than this gets a hairline.
constexpr std::size_t mostWidePoints = 200;

/// A line whose opacity is below this, out of 255, is drawn stronger than in the game, so that it can be edited.
constexpr int faintestLine = 110;

void drawOutline(QPainter &painter, const Path &path, const Transform &toPixels)
{
    QPolygonF polygon;
    for (const Vec point : path.points)
        polygon += toPoint(toPixels(point));
    if (path.enclosesArea())
        painter.drawPolygon(polygon, Qt::WindingFill);
    else
        painter.drawPolyline(polygon);
}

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
    const std::vector<Path> cut = hasHoles(paths) ? withHolesCut(paths) : std::vector<Path>();
    for (const Path &path : hasHoles(paths) ? cut : paths) {
        const Colour line = ink.overrides ? ink.line : path.colour.value_or(ink.line);
        const Colour fill = path.enclosesArea() ? path.fill.value_or(ink.fill) : 0;
        const bool hasLine = qAlpha(line) > 0 && path.width > 0;
        // Outline a path that is invisible in the game, so that it can still be found and edited.
        if (!hasLine && qAlpha(fill) == 0 && cut.empty()) {
            paintGuide(painter, path, toPixels, theme::faint);
            continue;
        }
        const double lineWidth = path.points.size() > mostWidePoints && path.width == 1 ? 0 : width * path.width;
        const QColor shown = theme::withAlpha(QColor::fromRgba(line), std::max(qAlpha(line), faintestLine));
        painter.setPen(hasLine ? QPen(shown, lineWidth, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin) : QPen(Qt::NoPen));
        painter.setBrush(qAlpha(fill) > 0 ? QBrush(QColor::fromRgba(fill)) : QBrush());
        drawOutline(painter, path, toPixels);
    }
    painter.setBrush(Qt::NoBrush);
}

void paintGuide(QPainter &painter, const Path &path, const Transform &toPixels, const QColor &colour)
{
    painter.setPen(QPen(colour, 0, Qt::DotLine));
    painter.setBrush(Qt::NoBrush);
    drawOutline(painter, path, toPixels);
}

} // namespace sw
