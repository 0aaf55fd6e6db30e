#include "editor/levels/LevelCanvas.h"

#include "editor/document/ConfigOf.h"
#include "editor/levels/Ranges.h"
#include "editor/shapes/ShapePainting.h"
#include "editor/widgets/Theme.h"
#include "engine/arcade/Placement.h"
#include "engine/qt/QtGeometry.h"
#include "engine/render/TrailDrawing.h"
#include "engine/render/WorldDrawing.h"

#include <QPainter>

namespace sw {
namespace {

/// A body smaller than this on screen, in logical pixels, shows as a dot.
constexpr double smallestDrawn = 2.5;

/// With more bodies than this, lines are hairlines and only the selected ones show their ranges.
constexpr std::size_t mostRanges = 200;

} // namespace

LevelCanvas::LevelCanvas(Document &document, const LevelHandles &model) : PenCanvas(document, model), m_model(model)
{
    setAccessibleName(tr("Level canvas"));
}

void LevelCanvas::setOverlaps(Selection bodies, const QString &notice)
{
    m_overlapping = std::move(bodies);
    m_notice = notice;
    setAccessibleDescription(notice);
    update();
}

Box LevelCanvas::drawingArea() const
{
    const Box field = configOf(document()).forLevel(m_model.id).field().box();
    const std::optional<Vec> start = drawingStart();
    return start ? field.intersected(Box::between(*start, *start).grown(limits::size)) : field;
}

bool LevelCanvas::showsDot(std::size_t index) const
{
    return index >= m_drawn.size() || !m_drawn[index];
}

void LevelCanvas::leftDoubleClick(Vec pixel, Qt::KeyboardModifiers modifiers)
{
    const Viewport &viewport = tool().viewport;
    const std::optional<Grip> grip = showsHandles() ? tool().gripAt(pixel) : std::nullopt;
    if (grip && grip->type == Grip::Type::Vertex)
        document().edit(tr("Delete Vertex"), m_model.place(), m_model.removeVertex(tool().selection(), *grip));
    else if (const Change insertion =
                 m_model.insertVertex(configOf(document()), tool().selection(), viewport.toModel(pixel),
                                      HandleTool::grabDistance / viewport.scale.x);
             insertion && showsHandles())
        document().edit(tr("Insert Vertex"), m_model.place(), insertion);
    else
        PenCanvas::leftDoubleClick(pixel, modifiers);
}

Viewport LevelCanvas::fittedViewport() const
{
    Box all = configOf(document()).forLevel(m_model.id).field().box();
    for (const Vec body : tool().handles())
        all.add(body);
    return Viewport::fitting(all, pixelBox().grown(-8));
}

void LevelCanvas::paintModel(QPainter &painter)
{
    const LevelConfig &config = configOf(document()).forLevel(m_model.id);
    const Box field = config.field().box();
    const QRectF frame(toPixels(field.min), toPixels(field.max));
    painter.fillRect(frame, QColor::fromRgb(config.colour("colours.background")));
    paintGrid(painter, field);
    painter.setPen(QPen(theme::faint, 0));
    painter.drawRect(frame);

    const PlacedBodies &bodies = config.level().bodies;
    const std::optional<std::size_t> hovered = showsHandles() ? hoveredHandle() : std::nullopt;
    Budget budget;
    m_drawn.assign(bodies.size(), false);
    int ships = 0;
    for (std::size_t i = 0; i < bodies.size() && !budget.isSpent(); ++i) {
        Body body = bodyFrom(bodies[i], i, config);
        body.owner = body.has(Property::Control) && ++ships == 2 ? 1 : 0;
        const double scale = tool().viewport.scale.x;
        const double reach = config.reachOf(body) * scale;
        if (bodies.size() <= mostRanges || tool().selection().contains(i))
            paintRanges(painter, tool().viewport, body, config);
        if (reach < smallestDrawn ||
            !pixelBox().grown(reach + length(body.velocity) * scale).contains(tool().viewport.toPixels(body.position)))
            continue;
        // Those that come too late in a crowd show only as their handles.
        const Figure &figure = config.figureOf(body);
        budget.spend(static_cast<std::int64_t>(400 + 30 * static_cast<double>(figure.points) +
                                               4 * figure.outline * std::min(reach, 1000.0)));
        paintBody(painter, body, i, config, hovered == i);
        m_drawn[i] = true;
    }
    const PlacedBody *ship = config.firstControlled();
    // What the game will add is fainter.
    painter.setOpacity(0.45);
    if (!ship)
        paintBody(painter, newBody(usualKind::player, 0, config), bodies.size(), config, false);
    for (Body body : std::span(m_preview.attached).first(std::min(m_preview.attached.size(), mostRanges))) {
        body.velocity = {0, 0};
        paintBody(painter, body, bodies.size(), config, false);
    }
    painter.setOpacity(1);
    paintTrails(painter, config.field());
    paintView(painter, tool().viewport, ship ? ship->position : Vec(0, 0), config);
    if (m_deaths.contains(m_model.id))
        paintDeaths(painter, tool().viewport, m_deaths.at(m_model.id));
    if (showsHandles())
        paintGripLabels(painter);
    else
        paintDrawing(painter);
    painter.setPen(theme::warning);
    painter.drawText(
        rect().adjusted(12, 0, -12, -10), Qt::AlignBottom | Qt::TextWordWrap,
        m_notice.isEmpty() &&
                std::ranges::any_of(m_preview.trails, [](const Trail &trail) { return trail.death.has_value(); })
            ? tr("×: a hit soon after the start, if the player does nothing.")
            : m_notice);
}

void LevelCanvas::setDeaths(DeathMap deaths)
{
    m_deaths = std::move(deaths);
    update();
}

void LevelCanvas::setPreview(LevelPreview preview)
{
    m_preview = std::move(preview);
    update();
}

void LevelCanvas::paintTrails(QPainter &painter, const Field &field) const
{
    for (std::size_t i = 0; i < m_preview.trails.size(); ++i) {
        const bool selected = tool().selection().contains(i);
        painter.setPen(QPen(selected ? theme::accent : theme::withAlpha(theme::accent, 130), 0,
                            selected ? Qt::SolidLine : Qt::DashLine));
        for (std::vector<Vec> &piece : piecesOf(m_preview.trails[i], field)) {
            for (Vec &point : piece)
                point = tool().viewport.toPixels(point);
            painter.drawPolyline(toPolygon(piece));
        }
        if (m_preview.trails[i].death) {
            const QPointF end = toPixels(*m_preview.trails[i].places.back());
            painter.setPen(QPen(theme::warning, 1.5));
            for (const QPointF arm : {QPointF(5, 5), QPointF(5, -5)})
                painter.drawLine(end - arm, end + arm);
        }
    }
}

void LevelCanvas::paintBody(QPainter &painter, const Body &body, std::size_t index, const LevelConfig &config,
                            bool hovered) const
{
    const Viewport &viewport = tool().viewport;
    Ink ink = inkOf(body, config);
    if (m_overlapping.contains(index))
        ink = {theme::warning.rgba(), theme::withAlpha(theme::warning, 90).rgba()};
    const std::span<const Path> paths = config.figureOf(body).shape->paths;
    const Transform place = Transform::of(viewport.toPixels(body.position), body.size * viewport.scale.x, body.angle);
    // A halo, so that a selected body keeps its own colours.
    if (const bool selected = tool().selection().contains(index); selected || hovered) {
        painter.setOpacity(selected ? 0.45 : 0.25);
        paintPaths(painter, paths, place, {theme::accent.rgba()}, 7);
        painter.setOpacity(1);
    }
    paintPaths(painter, paths, place, ink, m_drawn.size() <= mostRanges ? 1.6 : 0);
    if (body.velocity != Vec(0, 0) && !body.has(Property::Fixed))
        paintArrow(painter, body, index, config.reachOf(body));
}

void LevelCanvas::paintGripLabels(QPainter &painter) const
{
    const std::array labels{tr("turn"), tr("size"), tr("velocity")};
    painter.setPen(theme::accent);
    for (const Grip &grip : tool().grips()) {
        if (grip.type == Grip::Type::Vertex)
            continue;
        const QString &label = labels[static_cast<std::size_t>(grip.type)];
        QRectF room = fontMetrics().boundingRect(label);
        const Vec outwards = unit(grip.position - tool().handles()[*tool().selection().begin()]);
        room.moveCenter(toPixels(grip.position) + toPoint(outwards * (Vec(room.width(), room.height()) / 2.0 + 10.0)));
        painter.drawText(room, Qt::AlignCenter | Qt::TextDontClip, label);
    }
}

void LevelCanvas::paintArrow(QPainter &painter, const Body &body, std::size_t index, double reach) const
{
    const Vec along = unit(body.velocity);
    const bool gripped = tool().selection() == Selection{index};
    const QPointF tip =
        toPixels(gripped ? tool().grips().back().position : body.position + body.velocity + along * reach);
    painter.setPen(QPen(gripped ? theme::accent : theme::faint, 0));
    painter.drawLine(toPixels(body.position + along * reach), tip);
    for (const double side : {-150.0, 150.0})
        painter.drawLine(tip, tip + toPoint(Rotation::of(side)(along) * 6.0));
}

} // namespace sw
