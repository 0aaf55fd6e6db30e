#include "editor/levels/LevelHandles.h"

#include "editor/document/Edits.h"
#include "editor/levels/Placing.h"
#include "editor/shapes/Vertices.h"
#include "engine/arcade/Placement.h"
#include "engine/collision/NarrowPhase.h"
#include "engine/content/Validation.h"
#include "engine/qt/QtText.h"

namespace sw {
namespace {

// In logical pixels.
constexpr double finestGrid = 5;
constexpr double nearestGrip = 16;
constexpr double gripSpacing = 12; ///< From the body.

constexpr double turnStep = 15; ///< Degrees.
constexpr double speedStep = 10; ///< Units a second.

const Box positionRange{Vec(-limits::position), Vec(limits::position)};

/// A velocity's arrow starts at the body's grip circle, so that a slow body's can be grabbed too.
Vec arrowTip(const Body &body, double gripRadius)
{
    const Vec along = body.velocity == Vec(0, 0) ? direction(body.angle + 135) : unit(body.velocity);
    return body.position + body.velocity + along * gripRadius;
}

} // namespace

HandleModel::Texts LevelHandles::texts() const
{
    return {
        Text::tr("Move Bodies"), Text::tr("Place Body"), Text::tr("Delete Bodies"),
        Text::tr(
            "Drag to move the body. Click for its grips, and again for the body below. Shift+click adds to the selection."),
        Text::tr(
            "Double-click places another like the last. Drag to select several. The wheel zooms, and right-click opens a menu.")};
}

std::vector<Vec> LevelHandles::handles(const GameConfig &gameConfig) const
{
    std::vector<Vec> positions;
    for (const PlacedBody &body : gameConfig.forLevel(id).level().bodies)
        positions.push_back(body.position);
    return positions;
}

Vec LevelHandles::gridStep(const Viewport &viewport) const
{
    return Vec(std::max(roundStep(finestGrid / viewport.scale.x), 1.0));
}

void LevelHandles::move(Project &project, const Selection &selection, std::size_t, Vec delta) const
{
    editLevel(project, id).bodies.edit([&](std::vector<PlacedBody> &bodies) {
        for (const std::size_t i : selection)
            bodies[i].position = positionRange.nearestTo(movedBy(bodies[i].position, delta));
    });
}

std::optional<std::size_t> LevelHandles::insert(Project &project, Vec at) const
{
    const LevelId id = ensureLevel(project, this->id);
    if (project.findLevel(id)->bodies.size() >= limits::bodiesPerLevel)
        return {};
    const bool isStale = project.nameOf(stamp.kind).empty() ||
                         (stamp.shape != ShapeId::None && !project.findShape(stamp.shape)) ||
                         !isValid(stamp.values, Names(project));
    const std::optional<std::size_t> ship = isStale ? std::nullopt : shipReplacedBy(stamp, project, id);
    std::size_t index = 0;
    editLevel(project, id).bodies.edit([&](std::vector<PlacedBody> &bodies) {
        const auto body = ship ? bodies.begin() + static_cast<std::ptrdiff_t>(*ship)
                               : bodies.insert(bodies.end(), isStale ? PlacedBody() : stamp);
        if (ship && body->kind != stamp.kind)
            *body = stamp;
        body->position = positionRange.nearestTo(at);
        index = body - bodies.begin();
    });
    return index;
}

QString LevelHandles::remove(Project &project, const Selection &selection) const
{
    std::set<ShapeId> shapes;
    for (const std::size_t i : selection)
        shapes.insert(project.findLevel(id)->bodies[i].shape);
    editLevel(project, id).bodies.edit([&](std::vector<PlacedBody> &bodies) { eraseSelected(bodies, selection); });
    for (const ShapeId shape : shapes)
        dropUnusedWall(project, shape, drawnWalls);
    return {};
}

std::optional<std::size_t> LevelHandles::handleCovering(const GameConfig &gameConfig, Vec point, double reach) const
{
    const LevelConfig &config = gameConfig.forLevel(id);
    const PlacedBodies &bodies = config.level().bodies;
    for (std::size_t i = bodies.size(); i-- > 0;) {
        const Pose pose = config.poseOf(bodyFrom(bodies[i], i, config));
        if (!pose.hull->isEmpty() && length(point - pose.position) <= pose.radius() + reach &&
            length(nearestPointOf(pose, point) - point) < reach)
            return i;
    }
    return {};
}

std::vector<Grip> LevelHandles::grips(const GameConfig &gameConfig, const Selection &selection,
                                      const Viewport &viewport) const
{
    const LevelConfig &config = gameConfig.forLevel(id);
    if (selection.size() != 1 || *selection.begin() >= config.level().bodies.size())
        return {};
    const Body body = bodyFrom(config.level().bodies[*selection.begin()], *selection.begin(), config);
    const double pixel = 1 / viewport.scale.x;
    const double radius = std::max(config.reachOf(body) + gripSpacing * pixel, nearestGrip * pixel);
    const Box bounds = config.figureOf(body).shape->bounds();
    const auto beyond = [&](double side) {
        return std::max(-side * body.size + gripSpacing * pixel, nearestGrip * pixel);
    };
    std::vector<Grip> all{
        {Grip::Type::Size, body.position + direction(body.angle - 90) * beyond(bounds.min.x), body.size},
        {Grip::Type::Turn, body.position + direction(body.angle) * beyond(bounds.min.y)}};
    // They step back from other bodies, which could not be taken hold of beneath them.
    for (Grip &grip : all) {
        for (int steps = 0; steps < 12 && handleCovering(gameConfig, grip.position, gripSpacing * pixel / 2); ++steps)
            grip.position += unit(grip.position - body.position) * (gripSpacing * pixel);
    }
    if (!body.has(Property::Fixed))
        all.push_back({Grip::Type::Velocity, arrowTip(body, radius)});
    if (hasVertexGrips(config.level().bodies[*selection.begin()], body, config)) {
        const Transform toField = Transform::of(body.position, body.size, body.angle);
        for (std::size_t vertex = 0; const Vec point : verticesOf(*config.figureOf(body).shape))
            all.push_back({Grip::Type::Vertex, toField(point), body.size, vertex++});
    }
    return all;
}

void LevelHandles::dragGrip(Project &project, const Selection &selection, const GripDrag &drag) const
{
    if (drag.grip.type == Grip::Type::Vertex) {
        reshapeInPlace(project, id, *selection.begin(), drag.grip.size, [&drag](Shape &shape) {
            // The two ends of a hollow ring move as one.
            const VertexPlace place = locate(shape, drag.grip.vertex);
            std::vector<Vec> &points = shape.paths[place.path].points;
            std::ranges::replace(points, Vec(points[place.point]), roundTo(drag.to, drag.step));
        });
        return;
    }
    PlacedBodies &placed = editLevel(project, id).bodies;
    PlacedBody body = placed[*selection.begin()];
    const Vec from = drag.grip.position - body.position;
    Vec to = drag.to - body.position;

    if (drag.grip.type == Grip::Type::Turn) {
        body.angle = normalisedAngle(roundTo(heading(to), drag.snapping ? turnStep : 1));
    } else if (drag.grip.type == Grip::Type::Size) {
        body.values.set(Property::Size,
                        std::clamp(roundTo(drag.grip.size + length(to) - length(from), drag.snapping ? 1 : 0.1), 1.0,
                                   limits::size));
    } else {
        if (drag.locked)
            to[std::abs(to.x) > std::abs(to.y) ? 1 : 0] = 0;
        const double gripRadius = length(from) - length(body.velocity);
        const Vec velocity = unit(to) * std::clamp(length(to) - gripRadius, 0.0, limits::speed);
        body.velocity = roundTo(velocity, Vec(drag.snapping ? speedStep : 1)) + 0.0;
    }
    placed.edit([&](std::vector<PlacedBody> &bodies) { bodies[*selection.begin()] = body; });
}

Change LevelHandles::insertVertex(const GameConfig &gameConfig, const Selection &selection, Vec point,
                                  double reach) const
{
    const LevelConfig &config = gameConfig.forLevel(id);
    if (selection.size() != 1)
        return {};
    const std::size_t index = *selection.begin();
    const Body body = bodyFrom(config.level().bodies[index], index, config);
    if (!hasVertexGrips(config.level().bodies[index], body, config))
        return {};
    const Transform toField = Transform::of(body.position, body.size, body.angle);
    const std::vector<Path> &paths = config.figureOf(body).shape->paths;
    Change change;
    for (std::size_t path = 0; path < paths.size(); ++path) {
        for (std::size_t i = 0; i < paths[path].edgeCount(); ++i) {
            const Segment edge = toField(paths[path].edge(i));
            if (edge.distanceTo(point) >= reach)
                continue;
            reach = edge.distanceTo(point);
            change = [=, level = id, size = body.size](Project &project) {
                reshapeInPlace(project, level, index, size, [&](Shape &shape) {
                    std::vector<Vec> &points = shape.paths[path].points;
                    points.insert(points.begin() + i + 1, edge.nearestPoint(point));
                });
            };
        }
    }
    return change;
}

Change LevelHandles::removeVertex(const Selection &selection, const Grip &grip) const
{
    return [grip, level = id, index = *selection.begin()](Project &project) {
        const Shape &before = **project.findShape(project.findLevel(level)->bodies[index].shape);
        const VertexPlace place = locate(before, grip.vertex);
        const Path &path = before.paths[place.path];
        const bool isARing = !path.closed && path.points.front() == path.points.back();
        if (path.points.size() <= (isARing ? 4 : (path.closed ? 3 : 2)))
            return;
        reshapeInPlace(project, level, index, grip.size, [&](Shape &shape) {
            std::vector<Vec> &points = shape.paths[place.path].points;
            points.erase(points.begin() + place.point);
            if (isARing)
                (place.point == 0 ? points.back() : points.front()) = place.point == 0 ? points.front() : points.back();
        });
    };
}

} // namespace sw
