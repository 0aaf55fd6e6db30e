#include "engine/render/Display.h"

#include "engine/render/QtGeometry.h"

#include <QPainter>

namespace sw {
namespace {

constexpr double haloRadius = 8; ///< In view units.
constexpr double strongestHalo = 0.75;

/// QPainter's stroker takes microseconds a point, and far longer where a path crosses itself again and again.
bool suitsQPainter(const Drawing &drawing)
{
    std::size_t steps = 0;
    for (const Drawing::Stroke &stroke : drawing.strokes())
        steps += stroke.count + stroke.count * stroke.count / 100;
    return steps < 50'000;
}

void paintFills(QPainter &painter, const Drawing &drawing)
{
    painter.setPen(Qt::NoPen);
    painter.setRenderHint(QPainter::Antialiasing, false); // The lines cover a fill's edges.
    for (const Drawing::Stroke &stroke : drawing.strokes()) {
        if (stroke.closed && qAlpha(stroke.ink.fill) > 0) {
            painter.setBrush(QColor::fromRgba(stroke.ink.fill));
            painter.drawPolygon(toPolygon(drawing.pointsOf(stroke)), Qt::WindingFill);
        }
    }
    painter.setBrush(Qt::NoBrush);
    painter.setRenderHint(QPainter::Antialiasing);
}

void paintPlainLines(QPainter &painter, const Drawing &drawing, double width)
{
    for (const Drawing::Stroke &stroke : drawing.strokes()) {
        painter.setPen(QPen(QColor::fromRgba(stroke.ink.line), width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        if (stroke.closed)
            painter.drawPolygon(toPolygon(drawing.pointsOf(stroke)));
        else
            painter.drawPolyline(toPolygon(drawing.pointsOf(stroke)));
    }
}

void rasterise(LineLayer &layer, const Drawing &drawing, const Transform &toLayer, const Falloff &sharp,
               const Falloff &glowing)
{
    for (const Drawing::Stroke &stroke : drawing.strokes()) {
        if (qAlpha(stroke.ink.line) == 0)
            continue;
        const std::span<const Vec> points = drawing.pointsOf(stroke);
        for (std::size_t i = stroke.closed ? 0 : 1; i < points.size(); ++i) {
            const Segment line{i == 0 ? points.back() : points[i - 1], points[i]};
            layer.draw(toLayer(line), stroke.ink.line, stroke.ink.glows ? glowing : sharp);
        }
    }
}

} // namespace

double viewUnit(const Field &field)
{
    return std::min(field.extent.y / 768, field.extent.x / 1024);
}

void Display::paint(QPainter &painter, const Drawing &drawing, const Settings &settings, const Options &options)
{
    const Field field = options.over.value_or(settings.field());
    const QTransform toDevice = painter.deviceTransform();
    const QRect pixels = toDevice.mapRect(toRect(field.box())).toRect();
    const double pixelsPerViewUnit = toDevice.m11() * viewUnit(field);
    // A line under a pixel wide would only look fainter.
    const double width = std::max(settings.number("look.lineWidth") * pixelsPerViewUnit, 1.0);
    const QTransform inFieldUnits = painter.worldTransform();
    const QTransform inPixels = toDevice.inverted() * inFieldUnits;

    painter.save();
    painter.setWorldTransform(inPixels);
    painter.setClipRect(pixels, painter.hasClipping() ? Qt::IntersectClip : Qt::ReplaceClip);
    if (!options.over)
        painter.fillRect(pixels, QColor::fromRgb(settings.colour("colours.background")));
    painter.setWorldTransform(inFieldUnits);
    paintFills(painter, drawing);

    if (options.plain && suitsQPainter(drawing)) {
        paintPlainLines(painter, drawing, width / toDevice.m11());
    } else if (!pixels.isEmpty()) {
        const Transform toLayer{{toDevice.m11(), 0}, {toDevice.dx() - pixels.left(), toDevice.dy() - pixels.top()}};
        const Falloff glowing(width, haloRadius * pixelsPerViewUnit,
                              options.plain ? 0 : strongestHalo * settings.number("look.glow") / 100);
        m_layer.begin(pixels.size(), options.persistence);
        rasterise(m_layer, drawing, toLayer, Falloff(width, 0, 0), glowing);
        painter.setWorldTransform(inPixels);
        m_layer.compose(painter, pixels.topLeft());
        painter.setWorldTransform(inFieldUnits);
    }

    for (const Drawing::Ring &ring : drawing.rings()) {
        painter.setPen(QPen(QColor::fromRgba(ring.colour), 0));
        painter.drawEllipse(toPoint(ring.centre), ring.radius, ring.radius);
    }
    painter.restore();
}

} // namespace sw
