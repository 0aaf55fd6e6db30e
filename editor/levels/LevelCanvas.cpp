#include "editor/levels/LevelCanvas.h"

#include "editor/document/ConfigOf.h"
#include "editor/shapes/ShapePainting.h"
#include "editor/widgets/Theme.h"
#include "engine/asteroids/Placement.h"
#include "engine/qt/QtGeometry.h"
#include "engine/render/TrailDrawing.h"
#include "engine/render/WorldDrawing.h"

#include <QPainter>

namespace sw {
namespace {

/// A body smaller than this on screen, in logical pixels, is hidden by its own handle.
constexpr double smallestDrawn = 1.5;

} // namespace

LevelCanvas::LevelCanvas(Document &document, const LevelHandles &model) : HandleCanvas(document, model), m_model(model)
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

Viewport LevelCanvas::fittedViewport() const
{
    return Viewport::fitting(configOf(document()).forLevel(m_model.id).field().box(), pixelBox().grown(-8));
}

void LevelCanvas::paintModel(QPainter &painter)
{
    if (m_model.id == LevelId::None) {
        painter.setPen(theme::faint);
        painter.drawText(
            rect().adjusted(20, 0, -20, 0), Qt::AlignCenter | Qt::TextWordWrap,
            tr("This project has no levels, so it is one open field with no goal. Add a level to place bodies."));
        return;
    }
    const LevelConfig &config = configOf(document()).forLevel(m_model.id);
    const Box field = config.field().box();
    const QRectF frame(toPixels(field.min), toPixels(field.max));
    painter.fillRect(frame, QColor::fromRgb(config.colour("colours.background")));
    paintGrid(painter, field, m_model.gridStep(tool().viewport) * 5.0);
    painter.setPen(QPen(theme::faint, 0));
    painter.drawRect(frame);
    paintTrails(painter, config.field());

    const PlacedBodies &bodies = config.level().bodies;
    Budget budget;
    for (std::size_t i = 0; i < bodies.size() && !budget.isSpent(); ++i)
        paintBody(painter, bodyFrom(bodies[i], i, config), i, config, budget);
    if (std::ranges::count(bodies, Kind::Ship, &PlacedBody::kind) == 0) {
        painter.setOpacity(0.4); // The ship that the game will add.
        paintBody(painter, bodyFrom({.kind = Kind::Ship}, 0, config), bodies.size(), config, budget);
        painter.setOpacity(1);
    }
    painter.setPen(theme::warning);
    painter.drawText(rect().adjusted(12, 0, -12, -10), Qt::AlignBottom | Qt::TextWordWrap,
                     m_notice.isEmpty() &&
                             std::ranges::any_of(m_trails, [](const Trail &trail) { return trail.death.has_value(); })
                         ? tr("×: a hit soon after the start, if the player does nothing.")
                         : m_notice);
}

void LevelCanvas::setTrails(std::vector<Trail> trails)
{
    m_trails = std::move(trails);
    update();
}

void LevelCanvas::paintTrails(QPainter &painter, const Field &field) const
{
    for (std::size_t i = 0; i < m_trails.size(); ++i) {
        const bool selected = tool().selection().contains(i);
        painter.setPen(QPen(selected ? theme::accent : theme::withAlpha(theme::accent, 130), 0,
                            selected ? Qt::SolidLine : Qt::DashLine));
        for (std::vector<Vec> &piece : piecesOf(m_trails[i], field)) {
            for (Vec &point : piece)
                point = tool().viewport.toPixels(point);
            painter.drawPolyline(toPolygon(piece));
        }
        if (m_trails[i].death) {
            const QPointF end = toPixels(*m_trails[i].places.back());
            painter.setPen(QPen(theme::warning, 1.5));
            for (const QPointF arm : {QPointF(5, 5), QPointF(5, -5)})
                painter.drawLine(end - arm, end + arm);
        }
    }
}

void LevelCanvas::paintBody(QPainter &painter, const Body &body, std::size_t index, const LevelConfig &config,
                            Budget &budget) const
{
    const Viewport &viewport = tool().viewport;
    const Vec centre = viewport.toPixels(body.position);
    const double reach = config.reachOf(body) * viewport.scale.x;
    if (reach < smallestDrawn || !pixelBox().grown(reach + length(body.velocity) * viewport.scale.x).contains(centre))
        return;
    // Those that come too late in a crowd show only as their handles.
    const Figure &figure = config.figureOf(body);
    budget.spend(static_cast<std::int64_t>(400 + 30 * static_cast<double>(figure.points) +
                                           4 * figure.outline * std::min(reach, 1000.0)));
    Ink ink = inkOf(body, config);
    if (m_overlapping.contains(index))
        ink = {theme::warning.rgba(), theme::withAlpha(theme::warning, 90).rgba()};
    const bool selected = tool().selection().contains(index);
    if (selected)
        ink.line = theme::accent.rgba();
    paintPaths(painter, config.figureOf(body).shape->paths,
               Transform::of(centre, body.size * viewport.scale.x, body.angle), ink, selected ? 1.8 : 0);
    if (body.velocity != Vec(0, 0) && !body.traits.fixed)
        paintArrow(painter, body, index);
}

void LevelCanvas::paintArrow(QPainter &painter, const Body &body, std::size_t index) const
{
    const Vec along = unit(body.velocity);
    const bool gripped = tool().selection() == Selection{index};
    const QPointF tip =
        toPixels(gripped ? tool().grips().back().position : body.position + body.velocity + along * body.size);
    painter.setPen(QPen(gripped ? theme::accent : theme::faint, 0));
    painter.drawLine(toPixels(body.position), tip);
    for (const double side : {-150.0, 150.0})
        painter.drawLine(tip, tip + toPoint(Rotation::of(side)(along) * 6.0));
}

} // namespace sw
