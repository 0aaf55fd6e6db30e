#include "editor/shapes/ShapeCanvas.h"

#include "editor/document/ConfigOf.h"
#include "editor/shapes/Library.h"
#include "editor/shapes/PathEdits.h"
#include "editor/shapes/ShapePainting.h"
#include "editor/widgets/Theme.h"
#include "editor/widgets/Widgets.h"
#include "engine/content/BuiltInShapes.h"
#include "engine/qt/QtGeometry.h"

#include <QApplication>
#include <QPainter>

namespace sw {
namespace {

constexpr double margin = 15; ///< Logical pixels around the square, for labels and grips.
constexpr int mostNumbers = 60;
constexpr std::size_t mostSelectedNumbers = 8;

/// The shape's opacity while a picture to trace lies under it.
constexpr double opacityWhileTracing = 0.6;

/// The direction from a vertex that leads farthest from both of its edges.
Vec clearSideOf(const Shape &shape, std::size_t vertex)
{
    const VertexPlace place = locate(shape, vertex);
    const std::vector<Vec> &points = shape.paths[place.path].points;
    const Vec in = unit(points[place.point] - points[(place.point + points.size() - 1) % points.size()]);
    const Vec out = unit(points[(place.point + 1) % points.size()] - points[place.point]);
    // A blunt corner has room on both sides. Choose the side away from the middle, which is less crowded.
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

void ShapeCanvas::setNumbersFor(const QWidget *table)
{
    m_table = table;
    connect(qApp, &QApplication::focusChanged, this, qOverload<>(&QWidget::update));
}

std::optional<Colour> ShapeCanvas::colourAt(Vec point) const
{
    const Shape *shape = m_model.shapeIn(document().project());
    if (!shape)
        return m_picture.colourAt(point);
    // Ignore the selected paths if the picture has a colour here, because they are the paths being coloured from it.
    const PathSet selected = m_picture.colourAt(point) ? pathsOf(*shape, tool().selection()) : PathSet();
    PathSet shown;
    for (std::size_t path = 0; const PathMark mark : m_model.marks.of(*shape)) {
        if (!mark.hidden && !selected.contains(path))
            shown.insert(path);
        ++path;
    }
    const Ink ink = inkOfShape(configOf(document()).forLevel(LevelId::None), m_model.id);
    const auto hasLine = [&](std::size_t path) { return shown.contains(path) && shape->paths[path].width > 0; };
    if (const std::optional<EdgePoint> edge = edgeNear(shape->paths, point, 3 / tool().viewport.scale.x, hasLine))
        return shape->paths[edge->path].colour.value_or(ink.line);
    const std::optional<std::size_t> around = pathAround(*shape, shown, point);
    const bool isInAPath = around && !shape->paths[*around].hole;
    if (isInAPath && shape->paths[*around].fill)
        return shape->paths[*around].fill;
    if (const std::optional<Colour> traced = m_picture.colourAt(point))
        return traced;
    return isInAPath && qAlpha(ink.fill) > 0 ? std::optional(ink.fill) : std::nullopt;
}

void ShapeCanvas::leftPress(Vec pixel, Qt::KeyboardModifiers modifiers)
{
    PenCanvas::leftPress(pixel, modifiers);
    if (mode() != Mode::Custom)
        return;
    if (const std::optional<Colour> colour = colourAt(tool().viewport.toModel(pixel))) {
        setMode(Mode::Select);
        Q_EMIT colourPicked(*colour, modifiers.testFlag(Qt::ShiftModifier));
    } else {
        tell(this, tr("There is no colour here."));
    }
}

QString ShapeCanvas::hintAt(Vec pixel) const
{
    if (mode() == Mode::Custom)
        return tr("Click a colour to fill the selected path with it. Shift+click colours its line.");
    return PenCanvas::hintAt(pixel);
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
    paintSymmetry(painter);
    if (mode() != Mode::Select)
        paintDrawing(painter);
    else if (figure)
        paintNumbers(painter, *figure->shape);
}

void ShapeCanvas::paintFrame(QPainter &painter) const
{
    const QRectF square(toPixels(shapeSquare.min), toPixels(shapeSquare.max));
    painter.fillRect(square, QColor::fromRgb(document().project().settings.colour("colours.background")));
    m_picture.paint(painter, square);
    paintGrid(painter, shapeSquare);
    painter.setPen(theme::faint);
    if (isTheCover(document().project(), m_model.id))
        painter.drawRect(QRectF(toPixels(coverFrame.min), toPixels(coverFrame.max)));
    const auto label = [&](QPointF centre, const QString &text) {
        painter.drawText(QRectF(centre - QPointF(40, 9), QSizeF(80, 18)), Qt::AlignCenter, text);
    };
    label(toPixels({0, -1}) + QPointF(34, -8), tr("↑ nose"));
    label(toPixels({-1, 0}) - QPointF(8, 0), "−1");
    label(toPixels({1, 0}) + QPointF(8, 0), "+1");
}

void ShapeCanvas::paintSymmetry(QPainter &painter) const
{
    const Symmetry &symmetry = m_model.symmetry;
    painter.setPen(QPen(theme::withAlpha(theme::accent, 170), 1, Qt::DashLine));
    for (const Vec axis : symmetry.axes())
        painter.drawLine(toPixels(-axis), toPixels(axis));
    if (symmetry.mirror || symmetry.isNone())
        return;
    for (const Symmetry::Image &image : symmetry.images())
        painter.drawLine(toPixels({0, 0}), toPixels(image({0, -1})));
}

void ShapeCanvas::paintShape(QPainter &painter, const Figure &figure) const
{
    const double radius = figure.hull.radius() * tool().viewport.scale.x;
    painter.setPen(QPen(theme::withAlpha(theme::faint, 130), 0));
    painter.drawEllipse(toPixels({0, 0}), radius, radius);

    std::vector<Path> shown;
    for (std::size_t path = 0; const PathMark mark : m_model.marks.of(*figure.shape)) {
        if (!mark.hidden)
            shown.push_back(figure.shape->paths[path]);
        ++path;
    }
    painter.setOpacity(m_picture.isEmpty() ? 1 : opacityWhileTracing);
    paintPaths(painter, shown, toPixelsTransform(),
               inkOfShape(configOf(document()).forLevel(LevelId::None), m_model.id),
               std::max(2.0, std::min(width(), height()) / 150.0));
    painter.setOpacity(1);
    for (const Path &path : shown) {
        if (path.isHole())
            paintGuide(painter, path, toPixelsTransform(), theme::faint);
    }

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
    if (tool().selection().size() <= mostSelectedNumbers && !tool().selectsObjects())
        std::ranges::for_each(tool().selection(), place);
    if (const std::optional<std::size_t> hovered = hoveredHandle();
        hovered && tool().stateOf(*hovered) == HandleState::Plain)
        place(*hovered);
    const bool readsTable = m_table && m_table->isAncestorOf(QApplication::focusWidget());
    for (std::size_t i = 0; readsTable && i < vertices.size() && places.size() < mostNumbers; ++i) {
        if (tool().stateOf(i) != HandleState::Locked)
            place(i);
    }
    return places;
}

} // namespace sw
