// What the level canvas shows: the bodies as the game paints them, and over those the grid, ranges, trails and notices.
#include "editor/document/ConfigOf.h"
#include "editor/kinds/KindEntries.h"
#include "editor/levels/Arranging.h"
#include "editor/levels/LevelCanvas.h"
#include "editor/levels/Placing.h"
#include "editor/levels/Ranges.h"
#include "editor/levels/Tracks.h"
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

/// With more bodies than this, only the selected ones show their ranges.
constexpr std::size_t mostRanges = 200;

/// Qt strokes wide lines slowly, so the halo of a shape with more points than this is only a hairline.
constexpr std::size_t mostWidePoints = 500;

/// The opacity of the bodies that are not placed, but that the game will add.
constexpr double addedOpacity = 0.45;
constexpr std::size_t mostSpawned = 2000; ///< The most spawned bodies that the preview draws.

} // namespace

void LevelCanvas::paintModel(QPainter &painter)
{
    const LevelConfig &config = this->config();
    const std::vector<Shown> shown = bodiesInSight(config);
    painter.drawImage(0, 0, pictureOf(shown, config));
    paintMarks(painter, shown, config);
    paintGrid(painter, config.field().box());
    painter.setPen(QPen(theme::faint, 0));
    painter.drawRect(QRectF(toPixels(config.field().box().min), toPixels(config.field().box().max)));

    const PlacedBodies &bodies = config.level().bodies;
    for (std::size_t i = 0; i < bodies.size(); ++i) {
        if (bodies.size() <= mostRanges || (tool().selection().size() <= mostRanges && tool().selection().contains(i)))
            paintRanges(painter, tool().viewport, bodyFrom(bodies[i], i, config), config);
    }
    for (const auto &[body, index] : shown) {
        if (body.velocity != Vec(0, 0) && !body.has(Property::Fixed))
            paintArrow(painter, body, index, config.reachOf(body));
        if (m_trackKinds.contains(body.kind))
            paintTrack(painter, tool().viewport, body, config);
    }
    paintPlayerLabels(painter, config);
    paintGridStep(painter);
    const PlacedBody *ship = config.firstControlled();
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

std::vector<LevelCanvas::Shown> LevelCanvas::bodiesInSight(const LevelConfig &config)
{
    const PlacedBodies &bodies = config.level().bodies;
    const double scale = tool().viewport.scale.x;
    std::vector<Shown> shown;
    m_needsNoDot.assign(bodies.size(), false);
    Budget budget;
    int ships = 0;
    // Once the painting budget is spent, the remaining bodies show only as handles.
    for (std::size_t i = 0; i < bodies.size() && !budget.isSpent(); ++i) {
        Body body = bodyFrom(bodies[i], i, config);
        body.owner = body.has(Property::Control) && ++ships == 2 && config.integer("game.players") > 1 ? 1 : 0;
        const double reach = scale * (body.has(Property::BodyText) ? outlineBoxOf(body, config).max.x * body.size
                                                                   : config.reachOf(body));
        if (reach < smallestDrawn ||
            !pixelBox().grown(reach + length(body.velocity) * scale).contains(tool().viewport.toPixels(body.position)))
            continue;
        const Figure &figure = config.figureOf(body);
        budget.spend(static_cast<std::int64_t>(400 + 30 * static_cast<double>(figure.points) +
                                               4 * figure.outline * std::min(reach, 1000.0)));
        shown.push_back({body, i});
        m_needsNoDot[i] = !figure.hull.isEmpty() || body.has(Property::BodyText);
    }
    return shown;
}

const QImage &LevelCanvas::pictureOf(const std::vector<Shown> &shown, const LevelConfig &config)
{
    QPainter under(&m_picture.begin(size(), devicePixelRatioF(), tool().viewport));
    under.fillRect(rect(), theme::canvas);
    under.fillRect(QRectF(toPixels(config.field().box().min), toPixels(config.field().box().max)),
                   QColor::fromRgb(config.colour("colours.background")));
    under.end();
    for (const auto &[body, index] : shown) {
        const Ink ink = m_overlapping.contains(index)
                            ? Ink{theme::warning.rgba(), theme::withAlpha(theme::warning, 90).rgba()}
                            : inkOf(body, config);
        m_picture.add(body, ink);
        // A faint copy shows where parallax puts the body in the level's first view.
        if (const PlacedBody *ship = config.firstControlled();
            ship && body.has(Property::Parallax) && scrolls(config) && tool().selection().contains(index)) {
            Body seen = body;
            seen.position += viewCentreOn(ship->position, config) * (1 - config.traitsOf(body)[Property::Parallax]);
            m_picture.add(seen, ink, addedOpacity);
        }
    }

    if (!config.firstControlled())
        m_picture.add(newBody(usualKind::player, 0, config), inkOf(config.traitsOf(usualKind::player), config),
                      addedOpacity);
    for (const Body &body : std::span(m_preview.spawned).first(std::min(m_preview.spawned.size(), mostSpawned)))
        m_picture.add(body, inkOf(body, config), addedOpacity);
    if (mode() == paintMode && underMouse() && !m_stroke) {
        Body brush = bodyFrom(m_model.stampFor(document().project()), 0, config);
        brush.position = m_brush;
        m_picture.add(brush, inkOf(brush, config), addedOpacity);
    }
    return m_picture.finish(configOf(document()), m_model.id);
}

void LevelCanvas::paintMarks(QPainter &painter, const std::vector<Shown> &shown, const LevelConfig &config) const
{
    const std::optional<std::size_t> hovered = showsHandles() ? hoveredHandle() : std::nullopt;
    std::vector<const Shown *> haloed;
    for (const Shown &each : shown) {
        if (tool().selection().contains(each.index) || hovered == each.index)
            haloed.push_back(&each);
        // Outline a body that is invisible in the game, so that it can still be found and edited.
        if (isInvisible(*config.figureOf(each.body).shape, inkOf(each.body, config)) ||
            config.traitsOf(each.body)[Property::Opacity] == 0)
            paintOutline(painter, each.body, config, QPen(theme::faint, 0, Qt::DotLine));
    }
    if (haloed.empty())
        return;
    // The halos lie over every fill. The lines are cut out of them, so that a body keeps its own colours.
    QImage halos(size() * devicePixelRatioF(), QImage::Format_ARGB32_Premultiplied);
    halos.setDevicePixelRatio(devicePixelRatioF());
    halos.fill(Qt::transparent);
    QPainter over(&halos);
    over.setRenderHint(QPainter::Antialiasing);
    for (const Shown *each : haloed) {
        const int alpha = tool().selection().contains(each->index) ? 140 : 64;
        paintOutline(over, each->body, config, QPen(theme::withAlpha(theme::accent, alpha), 7));
    }
    over.setCompositionMode(QPainter::CompositionMode_DestinationOut);
    for (const Shown *each : haloed) {
        if (config.figureOf(each->body).points <= mostWidePoints)
            paintOutline(over, each->body, config, QPen(Qt::black, 2.5));
    }
    over.end();
    painter.drawImage(0, 0, halos);
}

void LevelCanvas::paintOutline(QPainter &painter, const Body &body, const LevelConfig &config, QPen pen) const
{
    const Viewport &viewport = tool().viewport;
    const Transform place = Transform::of(viewport.toPixels(body.position), body.size * viewport.scale.x, body.angle);
    const Figure &figure = config.figureOf(body);
    pen.setCapStyle(Qt::RoundCap);
    pen.setJoinStyle(Qt::RoundJoin);
    if (figure.points > mostWidePoints)
        pen.setWidth(0);
    painter.setPen(pen);
    const std::array corners = cornersOf(body.has(Property::BodyText) ? outlineBoxOf(body, config) : Box());
    const std::vector<Path> frame{{.points = {corners.begin(), corners.end()}}};
    for (const Path &path : body.has(Property::BodyText) ? frame : figure.shape->paths) {
        QPolygonF line;
        for (const Vec point : path.points)
            line += toPoint(place(point));
        if (path.enclosesArea())
            painter.drawPolygon(line);
        else
            painter.drawPolyline(line);
    }
}

/// Players get their ships in the order in which those were placed, which would not show otherwise.
void LevelCanvas::paintPlayerLabels(QPainter &painter, const LevelConfig &config) const
{
    if (m_model.id == LevelId::None)
        return;
    const std::vector<std::size_t> ships = placedShipsOf(document().project(), m_model.id);
    const std::array labels{tr("player 1"), tr("player 2")};
    painter.setPen(theme::faint);
    for (std::size_t i = 0; ships.size() > 1 && i < std::min(ships.size(), labels.size()); ++i) {
        const QPointF below =
            toPixels({config.level().bodies[ships[i]].position.x, boundsOf({ships[i]}, config).max.y});
        painter.drawText(QRectF(below, QSizeF(0, fontMetrics().height())), Qt::AlignCenter | Qt::TextDontClip,
                         labels[i]);
    }
}

void LevelCanvas::paintGridStep(QPainter &painter) const
{
    const QString text = tr("grid %1").arg(tool().gridStep().x);
    const QRect place = painter.boundingRect(rect().adjusted(0, 4, -8, 0), Qt::AlignTop | Qt::AlignRight, text);
    painter.fillRect(place.adjusted(-4, 0, 4, 0), theme::canvas);
    painter.setPen(theme::faint);
    painter.drawText(place, Qt::AlignCenter, text);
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
