#include "editor/levels/Ranges.h"

#include "editor/widgets/Theme.h"
#include "engine/qt/QtGeometry.h"
#include "engine/qt/QtText.h"
#include "engine/render/WorldDrawing.h"

#include <QPainter>

namespace sw {
namespace {

/// The largest radius that is drawn, in logical pixels. Qt is slow to dash a circle that is far larger than the screen.
constexpr double largestRing = 20'000;

} // namespace

std::vector<Ring> ringsOf(const Body &body, const LevelConfig &config)
{
    const Traits &traits = config.traitsOf(body);
    std::vector<Ring> rings;
    if (traits.target && traits.has(Property::Range))
        rings.push_back({traits[Property::Range], Text::tr("range")});
    // A pull's strength is its acceleration at a distance of 100.
    const double even =
        100 * std::sqrt(std::abs(traits[Property::Strength]) / std::max(config.number("ship.thrust"), 1.0));
    if (traits.has(Property::Strength))
        rings.push_back({even * std::sqrt(10), Text::tr("pull")});
    if (even > body.size)
        rings.push_back({even, Text::tr("beats thrust")});
    return rings;
}

void paintRanges(QPainter &painter, const Viewport &viewport, const Body &body, const LevelConfig &config)
{
    for (const Ring &ring : ringsOf(body, config)) {
        const double radius = ring.radius * viewport.scale.x;
        if (radius > largestRing)
            continue;
        const QPointF centre = toPoint(viewport.toPixels(body.position));
        painter.setPen(QPen(theme::withAlpha(QColor::fromRgba(inkOf(body, config).line), 130), 0, Qt::DashLine));
        painter.drawEllipse(centre, radius, radius);
        // Outside, on the side that faces the middle of the field, which is the likeliest to be in sight.
        const QPointF spot = centre + QPointF(0, (radius + 9) * (body.position.y > 0 ? -1 : 1));
        painter.drawText(QRectF(spot, QSizeF()), Qt::AlignCenter | Qt::TextDontClip, ring.label);
    }
}

std::optional<Box> viewAround(Vec ship, const LevelConfig &config)
{
    const Vec half = config.view().extent / 2.0;
    const Vec spare = config.field().extent / 2.0 - half;
    if (spare == Vec(0, 0))
        return {};
    const Vec centre = Box{-spare, spare}.nearestTo(ship);
    return Box{centre - half, centre + half};
}

void paintView(QPainter &painter, const Viewport &viewport, Vec ship, const LevelConfig &config)
{
    if (const std::optional<Box> view = viewAround(ship, config)) {
        const QRectF frame = toRect({viewport.toPixels(view->min), viewport.toPixels(view->max)});
        painter.setPen(QPen(theme::withAlpha(theme::text, 150), 0, Qt::DashLine));
        painter.drawRect(frame);
        painter.drawText(frame.adjusted(4, 2, 0, 0), Qt::TextDontClip, Text::tr("view"));
    }
}

} // namespace sw
