#include "engine/arcade/View.h"

#include "engine/arcade/World.h"

namespace sw {
namespace {

/// The share of the remaining distance that the view covers in a tick.
constexpr double viewEasing = 0.08;

/// The view aims ahead of a ship by the ship's travel in this many seconds. The lag of the easing cancels about 0.2 s
/// of this.
constexpr double lead = 0.45;

/// However fast they are, the ships stay within this share of the view.
constexpr double safeShare = 0.7;

/// The box around the ships, and how it moves.
struct Subject {
    Vec centre{0, 0};
    Vec size{0, 0};
    Vec velocity{0, 0};
};

/// The body that the view follows for a player. After a ship is lost, the view stays on the wreck for a moment, and
/// then moves to where the ship will come back.
const Body &placeOf(const PlayerState &player, const World &world, const LevelConfig &config)
{
    if (const Body *ship = world.find(player.ship))
        return *ship;
    const bool comesBackElsewhere = player.state == ShipState::Lost && !player.isOut() && !world.isFinished() &&
                                    config.choice<RespawnPlace>("respawn.place") == RespawnPlace::Start;
    return comesBackElsewhere && 3 * player.awayTicks > 2 * config.ticks("respawn.delay") ? player.start
                                                                                          : player.lastSeen;
}

Subject subjectOf(const World &world, const LevelConfig &config)
{
    const bool allAreOut = std::ranges::all_of(world.players, &PlayerState::isOut);
    std::optional<Subject> subject;
    for (const PlayerState &player : world.players) {
        if (player.isOut() && !allAreOut)
            continue;
        const Body &ship = placeOf(player, world, config);
        if (!subject) {
            subject = {ship.position, {0, 0}, player.state == ShipState::Flying ? ship.velocity : Vec(0, 0)};
            continue;
        }
        const Vec way = offsetInView(subject->centre, ship.position, config);
        subject = {subject->centre + way / 2.0, glm::abs(way)};
    }
    return subject.value_or(Subject());
}

double zoomFor(const Subject &subject, const Settings &settings)
{
    const Vec needed = subject.size / (safeShare * settings.view().extent);
    const Vec whole = settings.field().extent / settings.view().extent;
    return std::max({1.0, std::min(needed.x, whole.x), std::min(needed.y, whole.y)});
}

Vec withinTheField(Vec centre, double zoom, const LevelConfig &config)
{
    const Vec room = (config.field().extent - config.view().extent * zoom) / 2.0;
    for (int axis = 0; axis < 2; ++axis) {
        if (!scrollsThrough(config, axis))
            centre[axis] = room[axis] > 0 ? std::clamp(centre[axis], -room[axis], room[axis]) : 0;
    }
    return centre;
}

} // namespace

bool scrollsThrough(const LevelConfig &config, int axis)
{
    const Edges edges = config.traitsOf(config.playerKind()).edges();
    return config.field().wrap == Wrap::Portal && edges.towards(axis, -1) == Edge::Wrap &&
           edges.towards(axis, 1) == Edge::Wrap && config.view().extent[axis] < config.field().extent[axis];
}

Vec offsetInView(Vec from, Vec to, const LevelConfig &config)
{
    Vec way = config.field().offset(from, to);
    for (int axis = 0; axis < 2; ++axis) {
        if (!scrollsThrough(config, axis))
            way[axis] = to[axis] - from[axis];
    }
    return way;
}

Vec viewCentreOn(Vec point, const LevelConfig &config)
{
    return withinTheField(point, 1, config);
}

Viewpoint viewOfTheShips(const World &world, const LevelConfig &config)
{
    const Subject subject = subjectOf(world, config);
    const double zoom = zoomFor(subject, config);
    return {withinTheField(subject.centre, zoom, config), zoom};
}

Viewpoint viewAfterATick(const Viewpoint &now, const World &world, const LevelConfig &config)
{
    const Subject subject = subjectOf(world, config);
    double zoom = scrolls(config) ? now.zoom + (zoomFor(subject, config) - now.zoom) * viewEasing : 1;
    if (const std::optional<WorldView> &view = world.progress.view; view && view->scale)
        zoom = 1 / *view->scale;
    const Vec view = config.view().extent * zoom;
    Vec centre = now.centre;
    const Vec toSubject = offsetInView(centre, subject.centre, config);
    for (int axis = 0; axis < 2; ++axis) {
        const double way = toSubject[axis];
        // When a ship has wrapped or jumped, the view catches up quickly instead of cutting to it.
        const double slack = std::max(safeShare * view[axis] - subject.size[axis], 0.0) / 2;
        const double ahead = std::clamp(subject.velocity[axis] * lead, -slack, slack);
        const double overdue = way - std::clamp(way, -slack, slack);
        centre[axis] += (way - overdue + ahead) * viewEasing + overdue * 0.4;
    }
    return {withinTheField(centre, zoom, config), zoom};
}

void followView(World &world, const LevelConfig &config)
{
    std::optional<WorldView> &view = world.progress.view;
    if (!config.uses().hasAnyOf({Quantity::ViewX, Quantity::ViewY, Quantity::ViewZoom})) {
        view.reset();
        return;
    }
    const Viewpoint next = view ? viewAfterATick(view->now, world, config) : viewOfTheShips(world, config);
    view = view.value_or(WorldView());
    view->now = {config.field().offset({0, 0}, {view->x.value_or(next.centre.x), view->y.value_or(next.centre.y)}),
                 next.zoom};
}

} // namespace sw
