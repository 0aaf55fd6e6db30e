#include "editor/shapes/ShapeCanvas.h"

#include "editor/document/ConfigOf.h"
#include "editor/shapes/ShapePainting.h"
#include "editor/shapes/Vertices.h"
#include "editor/widgets/Theme.h"
#include "engine/qt/QtGeometry.h"

#include <QKeyEvent>
#include <QMenu>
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

ShapeCanvas::ShapeCanvas(Document &document, const ShapeHandles &model) : HandleCanvas(document, model), m_model(model)
{
    setAccessibleName(tr("Shape canvas"));
}

void ShapeCanvas::setMode(Mode mode)
{
    tool().cancel();
    dropDrawing();
    m_mode = mode;
    if (mode != Mode::Select)
        setFocus();
    Q_EMIT modeChanged();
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

bool ShapeCanvas::dropDrawing()
{
    const bool wasDrawing = !m_pen.isEmpty();
    m_pen.clear();
    m_nextCorner.reset();
    publishDraft();
    return wasDrawing;
}

void ShapeCanvas::takeBackACorner()
{
    m_pen.takeBack();
    publishDraft();
}

void ShapeCanvas::publishDraft()
{
    // Two corners are more likely a slip than a line worth keeping.
    const Document::Draft corners{
        [this] { takeBackACorner(); },
        [this] { finish(m_pen.points().size() > 2 ? m_pen.paths(true, m_model.mirror) : std::vector<Path>()); }};
    const Document::Draft stroke{[this] { dropDrawing(); }, [this] { leftRelease(); }};
    document().setDraft(m_pen.isEmpty() ? std::nullopt : std::optional(m_mode == Mode::Pen ? corners : stroke));
    update();
}

void ShapeCanvas::finish(const std::vector<Path> &paths)
{
    dropDrawing();
    if (!paths.empty())
        Q_EMIT drawn(paths);
}

void ShapeCanvas::leftPress(Vec pixel, Qt::KeyboardModifiers modifiers)
{
    if (m_mode == Mode::Select)
        HandleCanvas::leftPress(pixel, modifiers);
    else if (m_mode == Mode::Freehand)
        m_pen.trace(tool().viewport.toModel(pixel));
    else if (m_pen.addCorner(tool().pointAt(pixel, modifiers), HandleTool::grabDistance / tool().viewport.scale.x,
                             m_model.mirror))
        finish(m_pen.paths(true, m_model.mirror));
    publishDraft();
}

void ShapeCanvas::leftMove(Vec pixel, Qt::KeyboardModifiers modifiers, bool held)
{
    if (m_mode == Mode::Select)
        HandleCanvas::leftMove(pixel, modifiers, held);
    else if (m_mode == Mode::Pen)
        m_nextCorner = shapeSquare.nearestTo(tool().pointAt(pixel, modifiers));
    else if (held && !m_pen.isEmpty())
        m_pen.trace(tool().viewport.toModel(pixel));
}

void ShapeCanvas::leftRelease()
{
    if (m_mode == Mode::Select)
        HandleCanvas::leftRelease();
    else if (m_mode == Mode::Freehand)
        finish(m_pen.tracedPaths(1 / tool().viewport.scale.x, m_model.mirror));
}

void ShapeCanvas::leftDoubleClick(Vec pixel, Qt::KeyboardModifiers modifiers)
{
    if (m_mode == Mode::Select)
        HandleCanvas::leftDoubleClick(pixel, modifiers);
    else if (m_mode == Mode::Freehand)
        leftPress(pixel, modifiers);
    else if (m_pen.points().size() > 1)
        finish(m_pen.paths(true, m_model.mirror));
}

void ShapeCanvas::keyPressEvent(QKeyEvent *event)
{
    const int key = event->key();
    if (m_mode == Mode::Select || key == Qt::Key_Space || key == Qt::Key_Home) {
        HandleCanvas::keyPressEvent(event);
    } else if (key == Qt::Key_Return || key == Qt::Key_Enter) {
        finish(m_pen.paths(!event->modifiers().testFlag(Qt::ShiftModifier), m_model.mirror));
    } else if (key == Qt::Key_Backspace || key == Qt::Key_Delete) {
        takeBackACorner();
    } else if (key == Qt::Key_Escape && !dropDrawing()) {
        Q_EMIT drawingAbandoned();
    }
}

void ShapeCanvas::contextMenuEvent(QContextMenuEvent *event)
{
    if (m_mode == Mode::Select) {
        HandleCanvas::contextMenuEvent(event);
        return;
    }
    QMenu menu(this);
    menu.addAction(tr("Finish as an Open Line"), [this] { finish(m_pen.paths(false, m_model.mirror)); })
        ->setEnabled(m_pen.points().size() > 1);
    menu.addAction(tr("Close the Outline"), [this] { finish(m_pen.paths(true, m_model.mirror)); })
        ->setEnabled(m_pen.points().size() > 1);
    menu.addAction(tr("Take Back a Corner"), [this] { takeBackACorner(); })->setEnabled(!m_pen.isEmpty());
    menu.addAction(tr("Stop Drawing"), this, &ShapeCanvas::drawingAbandoned);
    menu.exec(event->globalPos());
    update();
}

QString ShapeCanvas::hintAt(Vec pixel) const
{
    if (m_mode == Mode::Select)
        return HandleCanvas::hintAt(pixel);
    if (m_mode == Mode::Freehand)
        return tr("Hold the button and draw. End near the start to close the outline.");
    if (m_model.mirror)
        return tr(
            "Start on the centre line, click down one side, and end on the centre line. Right-click for an open line.");
    return tr(
        "Click each corner. The first corner, Enter or a double-click closes the outline. Right-click for an open line.");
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
    if (m_mode != Mode::Select)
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
    const std::vector<Vec> vertices = verticesOf(shape);
    const Box visible = tool().viewport.toModel(pixelBox());
    const bool crowded =
        std::ranges::count_if(vertices, [&](Vec vertex) { return visible.contains(vertex); }) > mostNumbers;
    for (std::size_t i = 0; i < vertices.size(); ++i) {
        const bool selected = tool().selection().contains(i);
        if (!visible.contains(vertices[i]) || (crowded && !(selected && tool().selection().size() <= mostNumbers)))
            continue;
        painter.setPen(selected ? theme::accent : theme::faint);
        const QPointF centre = toPixels(vertices[i]) + toPoint(clearSideOf(shape, i) * 13.0);
        painter.drawText(QRectF(centre - QPointF(20, 8), QSizeF(40, 16)), Qt::AlignCenter, QString::number(i + 1));
    }
}

void ShapeCanvas::paintDrawing(QPainter &painter) const
{
    Path stroke{m_pen.points(), false};
    if (m_mode == Mode::Pen && m_nextCorner && underMouse())
        stroke.points.push_back(*m_nextCorner);
    Path image = stroke;
    std::ranges::transform(image.points, image.points.begin(), mirrored);
    const std::array strokes{stroke, image};
    paintPaths(painter, std::span(strokes).first(m_model.mirror ? 2 : 1), toPixelsTransform(), {theme::accent.rgba()},
               1.8);
    painter.setBrush(theme::canvas);
    for (std::size_t i = 0; m_mode == Mode::Pen && i < stroke.points.size(); ++i)
        painter.drawEllipse(toPixels(stroke.points[i]), i == 0 ? 5.5 : 3, i == 0 ? 5.5 : 3);
}

} // namespace sw
