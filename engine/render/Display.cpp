#include "engine/render/Display.h"

#include "engine/render/QtGeometry.h"

#include <QPainter>

#include <utility>

namespace sw {
namespace {

constexpr double haloRadius = 8; ///< In view units.
constexpr double strongestHalo = 0.75;
constexpr double largestLayerRing = 30; ///< Pixels of radius. QPainter is quicker with a larger one.
constexpr double finestDetail = 0.9; ///< Pixels. A point this near to the last one is passed over.

/// QPainter's stroker takes microseconds a point, and far longer where a path crosses itself again and again.
bool suitsQPainter(const Drawing &drawing)
{
    std::size_t steps = 0;
    for (const Drawing::Stroke &stroke : drawing.strokes())
        steps += stroke.count + stroke.count * stroke.count / 100;
    return steps < 50'000;
}

bool isFilled(const Drawing::Stroke &stroke)
{
    return stroke.closed && qAlpha(stroke.ink.fill) > 0;
}

void paintFills(QPainter &painter, const Drawing &drawing)
{
    painter.setPen(Qt::NoPen);
    painter.setRenderHint(QPainter::Antialiasing, false); // The lines cover a fill's edges.
    for (const Drawing::Stroke &stroke : drawing.strokes()) {
        if (isFilled(stroke)) {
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
        if (qAlpha(stroke.ink.line) == 0 || stroke.count == 0)
            continue;
        const std::span<const Vec> points = drawing.pointsOf(stroke);
        const Falloff &falloff = stroke.ink.glows ? glowing : sharp;
        const std::size_t last = points.size() - (stroke.closed ? 0 : 1);
        Vec from = toLayer(points.front());
        for (std::size_t i = 1; i <= last; ++i) {
            const Vec to = toLayer(points[i < points.size() ? i : 0]);
            if (i == last || lengthSquared(to - from) > finestDetail * finestDetail)
                layer.add({std::exchange(from, to), to}, stroke.ink.line, falloff);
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
    // With nothing in between, the layer lays the background as it goes, which spares a pass over the whole picture.
    const bool usesLayer = !options.plain || !suitsQPainter(drawing);
    std::optional<Colour> background =
        options.over ? std::nullopt : std::optional(settings.colour("colours.background"));
    if (background && (!usesLayer || std::ranges::any_of(drawing.strokes(), isFilled)))
        painter.fillRect(pixels, QColor::fromRgb(*std::exchange(background, std::nullopt)));
    painter.setWorldTransform(inFieldUnits);
    paintFills(painter, drawing);

    const auto isInLayer = [&](const Drawing::Ring &ring) {
        return usesLayer && ring.radius * toDevice.m11() < largestLayerRing;
    };
    if (!usesLayer) {
        paintPlainLines(painter, drawing, width / toDevice.m11());
    } else if (!pixels.isEmpty()) {
        const Transform toLayer{{toDevice.m11(), 0}, {toDevice.dx() - pixels.left(), toDevice.dy() - pixels.top()}};
        const Falloff glowing(width, haloRadius * pixelsPerViewUnit,
                              options.plain ? 0 : strongestHalo * settings.number("look.glow") / 100);
        m_layer.begin(pixels.size(), options.persistence);
        rasterise(m_layer, drawing, toLayer, Falloff(width, 0, 0), glowing);
        for (const Drawing::Ring &ring : drawing.rings()) {
            if (isInLayer(ring))
                m_layer.addRing(toLayer(ring.centre), ring.radius * toDevice.m11(), ring.colour, Falloff(1, 0, 0));
        }
        painter.setWorldTransform(inPixels);
        m_layer.paint(painter, pixels.topLeft(), background);
        painter.setWorldTransform(inFieldUnits);
    }

    for (const Drawing::Ring &ring : drawing.rings()) {
        if (isInLayer(ring))
            continue;
        painter.setPen(QPen(QColor::fromRgba(ring.colour), 0));
        painter.drawEllipse(toPoint(ring.centre), ring.radius, ring.radius);
    }
    painter.restore();
}

} // namespace sw
