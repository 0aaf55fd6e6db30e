#include "engine/render/Scrolling.h"

#include "engine/arcade/contacts/Pairs.h"
#include "engine/render/Display.h"

namespace sw {
namespace {

constexpr double starSpacing = 110; ///< View units.
constexpr double mostStarsAcross = 48;

/// The picture's rim is divided into this many sectors. Each shows an arrow for its nearest body only.
constexpr int sectors = 20;

/// A kind with more bodies than this counts as scenery, such as a wall's bricks. It gets no arrows unless it is a foe.
constexpr int mostOfARareKind = 12;

} // namespace

void drawStars(Drawing &drawing, const LevelConfig &config, const Box &shown)
{
    const Field field = config.field();
    const double unit = viewUnit(config.view());
    // A whole number of cells, so that the stars repeat with a portal field.
    const Vec counts = glm::ceil(field.extent / (starSpacing * unit));
    const Vec cell = field.extent / counts;
    const Vec first = (shown.min + field.extent / 2.0) / cell;
    const Vec across = shown.size() / cell;
    if (std::max(across.x, across.y) > mostStarsAcross)
        return;
    const Ink ink{.line = config.colour("colours.hud"), .glows = false};
    for (int row = 0; row < across.y + 1; ++row) {
        for (int column = 0; column < across.x + 1; ++column) {
            const Vec place(std::floor(first.x) + column, std::floor(first.y) + row);
            const Vec repeated = place - counts * glm::floor(place / counts);
            Random random(static_cast<std::uint64_t>(repeated.y * counts.x + repeated.x));
            const double x = random.fraction();
            const Vec star = (place + Vec(x, random.fraction())) * cell - field.extent / 2.0;
            drawing.addLine(star, star + Vec(0.6 * unit, 0), ink.faded(random.between(0.25, 0.6)));
        }
    }
}

void drawEdges(Drawing &drawing, const LevelConfig &config, const Box &shown)
{
    const Ink ink = Ink{.line = config.colour("colours.hud"), .glows = false}.faded(0.35);
    for (int axis = 0; axis < 2; ++axis) {
        if (scrollsThrough(config, axis) || shown.size()[axis] == config.field().extent[axis])
            continue;
        for (const double side : {-1, 1}) {
            Segment edge{shown.min, shown.max};
            edge.from[axis] = edge.to[axis] = side * (config.field().extent[axis] / 2 - viewUnit(config.view()));
            drawing.addLine(edge.from, edge.to, ink);
        }
    }
}

void drawArrows(Drawing &drawing, const World &world, const LevelConfig &config, const Moment &moment)
{
    if (!scrolls(config))
        return;
    std::vector<int> counts(config.kinds().rows().size());
    const auto countOf = [&](const Body &body) -> int & { return counts[config.kinds().indexOf(body.kind)]; };
    for (const Body &body : world.bodies)
        ++countOf(body);
    const auto matters = [&](const Body &body) {
        if (body.has(Property::Parallax) || config.traitsOf(body)[Property::Opacity] == 0)
            return false;
        if (body.isFoe() && !body.has(Property::Indestructible))
            return !body.has(Property::Shot) && !body.isAttached();
        return world.isAPlayersShip(body) ||
               (countOf(body) <= mostOfARareKind && canTouch(world.players[0].start, body, config));
    };

    const Viewpoint &viewpoint = moment.viewpoint;
    const Vec half = config.view().extent / 2.0;
    const Field field = config.field();
    std::array<std::pair<const Body *, Vec>, sectors> nearest{};
    for (const Body &body : world.bodies) {
        if (!matters(body))
            continue;
        const Vec way = offsetInView(viewpoint.centre, body.positionAt(moment.time), config) / viewpoint.zoom;
        // A body gets no arrow if it is in view, or if it has not yet entered the field.
        if (Box{-half, half}.grown(config.reachOf(body) / viewpoint.zoom).contains(way) ||
            !field.box().contains(body.position))
            continue;
        auto &best = nearest[static_cast<std::size_t>(normalisedAngle(heading(way)) / 360 * sectors) % sectors];
        if (!best.first || lengthSquared(way) < lengthSquared(best.second))
            best = {&body, way};
    }

    const double unit = viewUnit(config.view());
    for (const auto &[body, way] : nearest) {
        if (!body)
            continue;
        const Vec rim = half - 14 * unit;
        const double beyond = std::max(std::abs(way.x) / rim.x, std::abs(way.y) / rim.y);
        const Colour colour = inkOf(*body, config).line;
        drawing.add(std::array{Vec(0, -1), Vec(0.7, 0.6), Vec(0, 0.2), Vec(-0.7, 0.6)}, true,
                    Transform::of(way / beyond, (6 + 5 / beyond) * unit, heading(way)),
                    Ink{colour, colour, false}.faded(0.45 + 0.5 / beyond));
    }
}

} // namespace sw
