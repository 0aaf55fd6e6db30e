#include "editor/shapes/ShapeCanvas.h"

#include "editor/document/ConfigOf.h"
#include "editor/shapes/ShapePainting.h"
#include "editor/shapes/Vertices.h"
#include "editor/widgets/Theme.h"
#include "engine/qt/QtGeometry.h"

#include <QPainter>

namespace sw {
namespace {

constexpr double margin = 21; ///< Logical pixels around the square, for labels and grips.
constexpr int mostNumbers = 60;

/// The way out of a corner that is farthest from both of its edges.
Vec clearSideOf(const Shape &shape, std::size_t vertex)
{
    const VertexPlace place = locate(shape, vertex);
    const std::vector<Vec> &points = shape.paths[place.path].points;
    const Vec in = unit(points[place.point] - points[(place.point + points.size() - 1) % points.size()]);
    const Vec out = unit(points[(place.point + 1) % points.size()] - points[place.point]);
    // A blunt corner has room on both sides, and the one away from the middle has less on it.
    const Vec aside = unit(perpendicular(in + out));
    return dot(in, out) < 0.2 ? unit(in - out) : aside * std::copysign(1, dot(aside, points[place.point]));
}

} // namespace

ShapeCanvas::ShapeCanvas(Document &document, const ShapeHandles &model) : PenCanvas(document, model), m_model(model)
{
    setAccessibleName(tr("Shape canvas"));
}

void ShapeCanvas::setGhost(const Ghost &ghost)
{
    m_ghost = ghost;
    update();
}

void ShapeCanvas::setFlaws(Flaws flaws)
{
    m_flaws = std::move(flaws);
    update();
}

Viewport ShapeCanvas::fittedViewport() const
{
    return Viewport::fitting(shapeSquare, pixelBox().grown(-margin));
}

Transform ShapeCanvas::toPixelsTransform(Vec offset) const
{
    return {{tool().viewport.scale.x, 0}, tool().viewport.toPixels(offset)};
}

void ShapeCanvas::paintModel(QPainter &painter)
{
    QFont small = font();
    small.setPointSizeF(small.pointSizeF() * 0.85);
    painter.setFont(small);
    paintFrame(painter);
    const LevelConfig &config = configOf(document()).forLevel(LevelId::None);
    if (const Figure *ghost = config.findFigure(m_ghost.id)) {
        painter.setOpacity(0.35);
        paintPaths(painter, ghost->shape->paths, toPixelsTransform(m_ghost.offset), inkOfShape(config, m_ghost.id),
                   1.2);
        painter.setOpacity(1);
    }
    const Figure *figure = config.findFigure(m_model.id);
    if (figure)
        paintShape(painter, *figure);
    if (mode() != Mode::Select)
        paintDrawing(painter);
    else if (figure)
        paintNumbers(painter, *figure->shape);
}

void ShapeCanvas::paintFrame(QPainter &painter) const
{
    const QRectF square(toPixels(shapeSquare.min), toPixels(shapeSquare.max));
    painter.fillRect(square, QColor::fromRgb(document().project().settings.colour("colours.background")));
    paintGrid(painter, shapeSquare, m_model.gridStep(tool().viewport));
    if (m_model.mirror) {
        painter.setPen(QPen(theme::accent, 1, Qt::DashLine));
        painter.drawLine(toPixels({0, -1}), toPixels({0, 1}));
    }
    painter.setPen(theme::faint);
    const auto label = [&](QPointF centre, const QString &text) {
        painter.drawText(QRectF(centre - QPointF(40, 9), QSizeF(80, 18)), Qt::AlignCenter, text);
    };
    label(toPixels({0, -1}) + QPointF(34, -11), tr("↑ nose"));
    label(toPixels({-1, 0}) - QPointF(11, 0), "−1");
    label(toPixels({1, 0}) + QPointF(11, 0), "+1");
}

void ShapeCanvas::paintShape(QPainter &painter, const Figure &figure) const
{
    const double radius = figure.hull.radius() * tool().viewport.scale.x;
    painter.setPen(QPen(theme::withAlpha(theme::faint, 130), 0));
    painter.drawEllipse(toPixels({0, 0}), radius, radius);

    Ink ink = inkOfShape(configOf(document()).forLevel(LevelId::None), m_model.id);
    ink.fill = ink.faded(0.6).fill;
    for (const Path &path : figure.shape->paths)
        paintPaths(painter, std::span(&path, 1), toPixelsTransform(), ink, path.solid ? 2 : 1);

    painter.setPen(QPen(theme::warning, 2));
    for (const Vec crossing : m_flaws.crossings)
        painter.drawEllipse(toPixels(crossing), 7, 7);
    for (const Vec duplicate : m_flaws.duplicates)
        painter.drawRect(QRectF(toPixels(duplicate) - QPointF(8, 8), QSizeF(16, 16)));
}

void ShapeCanvas::paintNumbers(QPainter &painter, const Shape &shape) const
{
    for (const auto &[vertex, place] : numberPlaces(shape)) {
        painter.setPen(tool().selection().contains(vertex) ? theme::accent : theme::faint);
        painter.drawText(place, Qt::AlignCenter | Qt::TextDontClip, QString::number(vertex + 1));
    }
}

std::map<std::size_t, QRectF> ShapeCanvas::numberPlaces(const Shape &shape) const
{
    const std::vector<Vec> vertices = verticesOf(shape);
    const Box visible = tool().viewport.toModel(pixelBox());
    const auto isVisible = [&](Vec vertex) { return visible.contains(vertex); };
    std::map<std::size_t, QRectF> places;
    const auto place = [&](std::size_t i) {
        if (!isVisible(vertices[i]))
            return;
        QRectF room(0, 0, fontMetrics().horizontalAdvance(QString::number(i + 1)) + 2, fontMetrics().ascent());
        room.moveCenter(toPixels(vertices[i]) + toPoint(clearSideOf(shape, i) * 13.0));
        if (std::ranges::none_of(places, [&room](const auto &taken) { return taken.second.intersects(room); }))
            places.emplace(i, room);
    };
    if (tool().selection().size() <= mostNumbers)
        std::ranges::for_each(tool().selection(), place);
    const bool crowded = std::ranges::count_if(vertices, isVisible) > mostNumbers;
    for (std::size_t i = 0; i < vertices.size() && !crowded; ++i)
        place(i);
    return places;
}

} // namespace sw
