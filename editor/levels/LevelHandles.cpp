#include "editor/levels/LevelHandles.h"

#include "editor/document/Edits.h"
#include "editor/drawing/Bending.h"
#include "editor/drawing/Curves.h"
#include "editor/levels/LevelPicture.h"
#include "editor/levels/Placing.h"
#include "editor/shapes/Vertices.h"
#include "engine/arcade/Placement.h"
#include "engine/collision/NarrowPhase.h"
#include "engine/content/Validation.h"
#include "engine/qt/QtText.h"
#include "engine/render/WorldDrawing.h"

namespace sw {
namespace {

// In logical pixels.
constexpr double finestGrid = 7; ///< The least distance between two grid lines.
constexpr double nearestGrip = 16;
constexpr double gripSpacing = 12; ///< The gap between a grip and its body.

constexpr std::size_t mostVertexGrips = 500;

constexpr double speedStep = 10; ///< Units a second.

/// The arrow's length is measured from the body's grip circle, so that a slow body's arrow can be grabbed too.
Vec arrowTip(const Body &body, double gripRadius)
{
    const Vec along = body.velocity == Vec(0, 0) ? direction(body.angle + 135) : unit(body.velocity);
    return body.position + body.velocity + along * gripRadius;
}

/// Grips for a wall's corners. The vertices of a curve get none, so that a drag there bends the curve.
std::vector<Grip> vertexGripsOf(std::size_t index, const LevelConfig &config)
{
    if (!isAWall(index, config))
        return {};
    const double size = bodyFrom(config.level().bodies[index], index, config).size;
    std::vector<Grip> grips;
    for (std::size_t vertex = 0; const Path &path : pathsInField(index, config)) {
        for (std::size_t i = 0; i < path.points.size(); ++i, ++vertex) {
            if (isCorner(path, i, wallTolerance))
                grips.push_back({Grip::Type::Vertex, path.points[i], size, vertex});
        }
    }
    return grips.size() <= mostVertexGrips ? grips : std::vector<Grip>();
}

/// Whether the body is a large outline with other things in sight inside it, as a closed track is.
bool isAnEmptyLoop(const Body &body, const LevelConfig &config)
{
    constexpr double leastSize = 60;
    if (!body.has(Property::Fixed) || body.has(Property::Solid) || body.size < leastSize)
        return false;
    return std::ranges::all_of(config.figureOf(body).shape->paths, [fill = inkOf(body, config).fill](const Path &path) {
        return path.fill.value_or(fill) >> 24 == 0;
    });
}

/// Where a point meets a body. A hit on one body's area wins over a hit on another's lines.
enum class Hit { None, OnItsLines, OnItsArea };

/// A decoration or a track is hit only on its lines.
Hit hitOn(const Body &body, std::size_t index, Vec point, double reach, const LevelConfig &config)
{
    if (body.has(Property::BodyText))
        return textCovers(body, point, config, reach) ? Hit::OnItsArea : Hit::None;
    if (length(point - body.position) > config.reachOf(body) + reach)
        return Hit::None;
    const Pose pose = config.poseOf(body);
    if (!pose.hull->isEmpty() && !isAnEmptyLoop(body, config))
        return length(nearestPointOf(pose, point) - point) < reach ? Hit::OnItsArea : Hit::None;
    // A background lies under the whole level, and would catch drags that are meant for a selection box.
    const bool isABackground = pose.hull->isEmpty() && config.traitsOf(body)[Property::Layer] < 0;
    return !isABackground && edgeNear(pathsInField(index, config), point, reach) ? Hit::OnItsLines : Hit::None;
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
            bodies[i].position = withinLimits(movedBy(bodies[i].position, delta));
    });
}

PlacedBody LevelHandles::stampFor(const Project &project) const
{
    const bool isStale = project.nameOf(stamp.kind).empty() ||
                         (stamp.shape != ShapeId::None && !project.findShape(stamp.shape)) ||
                         !isValid(stamp.values, Names(project));
    return isStale ? PlacedBody() : stamp;
}

std::optional<std::size_t> LevelHandles::insert(Project &project, Vec at) const
{
    const LevelId id = ensureLevel(project, this->id);
    if (project.findLevel(id)->bodies.size() >= limits::bodiesPerLevel)
        return {};
    const PlacedBody fresh = stampFor(project);
    const std::optional<std::size_t> ship = shipReplacedBy(fresh, project, id);
    std::size_t index = 0;
    editLevel(project, id).bodies.edit([&](std::vector<PlacedBody> &bodies) {
        const auto body =
            ship ? bodies.begin() + static_cast<std::ptrdiff_t>(*ship) : bodies.insert(bodies.end(), fresh);
        if (ship && body->kind != fresh.kind)
            *body = fresh;
        body->position = withinLimits(at);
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
    // Among bodies that are hit alike, the one that is drawn on top wins.
    std::optional<std::tuple<Hit, double, std::size_t>> best;
    for (std::size_t i = 0; i < bodies.size(); ++i) {
        const Body body = bodyFrom(bodies[i], i, config);
        if (const Hit hit = hitOn(body, i, point, reach, config); hit != Hit::None)
            best = std::max(best, std::optional(std::tuple(hit, config.traitsOf(body)[Property::Layer], i)));
    }
    return best ? std::optional(std::get<std::size_t>(*best)) : std::nullopt;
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
    const Box bounds = outlineBoxOf(body, config);
    const auto beyond = [&](double side) {
        return std::max(-side * body.size + gripSpacing * pixel, nearestGrip * pixel);
    };
    std::vector<Grip> all{
        {Grip::Type::Size, body.position + direction(body.angle - 90) * beyond(bounds.min.x), body.size},
        {Grip::Type::Turn, body.position + direction(body.angle) * beyond(bounds.min.y)}};
    // Move the grips outwards until they are clear of other bodies, which could not be grabbed beneath a grip.
    // A large body, such as a road under a car, can be grabbed elsewhere.
    constexpr int mostSteps = 12;
    const auto isInTheWay = [&](Vec point) {
        const std::optional<std::size_t> other = handleCovering(gameConfig, point, gripSpacing * pixel / 2);
        return other && config.reachOf(bodyFrom(config.level().bodies[*other], *other, config)) <
                            mostSteps * gripSpacing * pixel;
    };
    for (Grip &grip : all) {
        for (int steps = 0; steps < mostSteps && isInTheWay(grip.position); ++steps)
            grip.position += unit(grip.position - body.position) * (gripSpacing * pixel);
    }
    if (!body.has(Property::Fixed))
        all.push_back({Grip::Type::Velocity, arrowTip(body, radius)});
    std::ranges::copy(vertexGripsOf(*selection.begin(), config), std::back_inserter(all));
    return all;
}

std::optional<Grip> LevelHandles::edgeAt(const GameConfig &gameConfig, const Selection &selection, Vec point,
                                         double reach) const
{
    const LevelConfig &config = gameConfig.forLevel(id);
    if (selection.size() != 1 || !isAWall(*selection.begin(), config))
        return {};
    const std::size_t index = *selection.begin();
    const std::vector<Path> paths = pathsInField(index, config);
    const std::optional<EdgePoint> held = edgeNear(paths, point, reach);
    if (!held)
        return {};
    std::size_t vertex = held->edge;
    for (std::size_t path = 0; path < held->path; ++path)
        vertex += paths[path].points.size();
    return Grip{Grip::Type::Edge, held->point, bodyFrom(config.level().bodies[index], index, config).size, vertex};
}

void LevelHandles::dragWall(Project &project, std::size_t index, const GripDrag &drag) const
{
    reshapeInPlace(project, id, index, drag.grip.size, [&drag](Shape &shape) {
        const VertexPlace place = locate(shape, drag.grip.vertex);
        const std::vector<Path> before = shape.paths;
        if (drag.grip.type == Grip::Type::Edge) {
            bend(shape.paths, {place.path, place.point, drag.grip.position}, drag.to - drag.grip.position,
                 wallTolerance);
        } else {
            // A hollow ring is an open path whose two ends coincide, so move both ends together.
            std::vector<Vec> &points = shape.paths[place.path].points;
            std::ranges::replace(points, Vec(points[place.point]), roundTo(drag.to, drag.step));
            carryCurves(before[place.path], shape.paths[place.path], wallTolerance);
        }
        if (shape.pointCount() > limits::pointsPerShape)
            shape.paths = before;
    });
}

void LevelHandles::dragGrip(Project &project, const Selection &selection, const GripDrag &drag) const
{
    if (drag.grip.type == Grip::Type::Vertex || drag.grip.type == Grip::Type::Edge) {
        dragWall(project, *selection.begin(), drag);
        return;
    }
    PlacedBodies &placed = editLevel(project, id).bodies;
    PlacedBody body = placed[*selection.begin()];
    const Vec from = drag.grip.position - body.position;
    Vec to = drag.to - body.position;

    if (drag.grip.type == Grip::Type::Turn) {
        body.angle = normalisedAngle(roundTo(heading(to), drag.snapping ? GripDrag::turnStep : 1));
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

Change LevelHandles::insertVertex(const Selection &selection, const Grip &edge) const
{
    return [edge, level = id, index = *selection.begin()](Project &project) {
        reshapeInPlace(project, level, index, edge.size, [&edge](Shape &shape) {
            const VertexPlace place = locate(shape, edge.vertex);
            std::vector<Vec> &points = shape.paths[place.path].points;
            if (shape.pointCount() < limits::pointsPerShape)
                points.insert(points.begin() + place.point + 1, edge.position);
        });
    };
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
