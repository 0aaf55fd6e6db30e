#include "editor/collision/Specimen.h"

#include "editor/widgets/Theme.h"
#include "engine/collision/NarrowPhase.h"
#include "engine/qt/QtGeometry.h"
#include "engine/qt/QtText.h"

#include <QPainter>

namespace sw {
namespace {

constexpr double leastZoomForGrid = 2;
constexpr double contactSlack = 0.05; ///< Field units. A swept contact is found to within this.
constexpr std::size_t mostCrossings = 40;

/// A shared pixel gets a dot, which shows whatever one makes of the colours.
void paintGrid(QPainter &painter, const Buffer &buffer, const QRectF &area, double zoom)
{
    const PixelRect &rect = buffer.rect();
    painter.setPen(QPen(QColor(70, 70, 70, zoom < 4 ? 45 : 90), 0));
    for (int x = 0; x < rect.width; ++x)
        painter.drawLine(QLineF(area.left() + x * zoom, area.top(), area.left() + x * zoom, area.bottom()));
    for (int y = 0; y < rect.height; ++y) {
        painter.drawLine(QLineF(area.left(), area.top() + y * zoom, area.right(), area.top() + y * zoom));
        for (int x = 0; x < rect.width; ++x) {
            if (zoom >= 4 && buffer.red().at(rect.left + x, rect.top + y) &&
                buffer.green().at(rect.left + x, rect.top + y))
                painter.fillRect(QRectF(area.topLeft() + QPointF(x + 0.35, y + 0.35) * zoom, QSizeF(0.35, 0.35) * zoom),
                                 Qt::black);
        }
    }
}

void paintOutline(QPainter &painter, const Pose &pose, const Transform &toPixels)
{
    QList<QLineF> lines;
    const Transform toField = pose.toField();
    for (const Segment &edge : pose.hull->edges())
        lines += QLineF(toPoint(toPixels(toField(edge.from))), toPoint(toPixels(toField(edge.to))));
    painter.drawLines(lines);
}

} // namespace

Verdicts Verdicts::of(const Specimen &specimen, Buffer &buffer)
{
    if (!circlesTouch(specimen.red, specimen.green))
        return {};
    buffer.test(specimen.red, specimen.green);
    return {true, buffer.sharedPixels(), NarrowPhase().outlinesTouch(specimen.red, specimen.green)};
}

bool Verdicts::isHit(Method method) const
{
    return method == Method::Circle ? circles : (method == Method::Pixel ? sharedPixels > 0 : outlines);
}

QString Verdicts::inWords(Method method) const
{
    if (method == Method::Pixel)
        return Text::tr("%n shared", nullptr, sharedPixels);
    return isHit(method) ? Text::tr("touch") : Text::tr("apart");
}

void paintSpecimen(QPainter &painter, const Specimen &specimen, const Transform &toPixels, const QRectF &area,
                   const BufferColours &colours, Buffer &buffer)
{
    const double zoom = toPixels.linear.cosine;
    const Transform fromGrid{toPixels.linear, toPixels((specimen.red.position + specimen.green.position) / 2.0)};
    const Transform toGrid = fromGrid.inverse();
    buffer.draw(specimen.red, specimen.green,
                PixelRect::covering({toGrid(toVec(area.topLeft())), toGrid(toVec(area.bottomRight()))}));
    const auto place = [&](const PixelRect &rect) {
        return QRectF(toPoint(fromGrid(Vec(rect.left, rect.top))), QSizeF(rect.width, rect.height) * zoom);
    };
    painter.save();
    painter.setClipRect(area.toAlignedRect());
    painter.drawImage(place(buffer.rect()), imageOf(buffer, colours));
    if (zoom >= leastZoomForGrid)
        paintGrid(painter, buffer, place(buffer.rect()), zoom);

    painter.setRenderHint(QPainter::Antialiasing);
    painter.setBrush(Qt::NoBrush);
    for (const auto &[pose, colour] :
         {std::pair(specimen.red, colours.red), std::pair(specimen.green, colours.green)}) {
        painter.setPen(QPen(theme::withAlpha(QColor(colour).lighter(), 150), 0));
        painter.drawEllipse(toPoint(toPixels(pose.position)), pose.radius() * zoom, pose.radius() * zoom);
        painter.setPen(QPen(QColor(colour).lighter(170), 0));
        paintOutline(painter, pose, toPixels);
    }
    if (specimen.sweep) {
        painter.setPen(QPen(sweepColour, 0));
        for (const Vec end : {specimen.sweep->from, specimen.sweep->to})
            paintOutline(painter, {specimen.red.hull, end, specimen.red.size, specimen.red.angle}, toPixels);
        painter.setPen(QPen(sweepColour, 0, Qt::DashLine));
        if (const Segment way = toPixels(*specimen.sweep);
            const auto part = way.partIn({toVec(area.topLeft()), toVec(area.bottomRight())}))
            painter.drawLine(toPoint(way.at(part->first)), toPoint(way.at(part->second)));
    }
    painter.setPen(QPen(theme::accent, 1.6));
    for (const Vec point : NarrowPhase().crossingPoints(specimen.red, specimen.green, contactSlack, mostCrossings))
        painter.drawEllipse(toPoint(toPixels(point)), 4.5, 4.5);
    if (const auto [aroundRed, aroundGreen] = Buffer::boundsOf(specimen.red, specimen.green);
        circlesTouch(specimen.red, specimen.green) && !aroundRed.intersected(aroundGreen).isEmpty()) {
        painter.setPen(QPen(theme::accent, 0, Qt::DotLine));
        painter.drawRect(place(aroundRed.intersected(aroundGreen)));
    }
    painter.restore();
}

} // namespace sw
