#include "editor/levels/Walls.h"

#include "editor/document/Edits.h"
#include "editor/handles/Viewport.h"
#include "editor/levels/Placing.h"
#include "editor/shapes/Library.h"
#include "engine/qt/QtText.h"

namespace sw {
namespace {

constexpr std::size_t mostVertexGrips = 500;
constexpr double pointStep = 1e-7; ///< In a shape, which is under a thousandth of a unit at the largest size.

/// Takes a shape from the field's units to a body's own, and makes the body as large as that needs.
void fitBody(PlacedBody &body, Shape &shape, double leastSize)
{
    shape.mapPoints(Transform::of(body.position, 1, body.angle).inverse());
    const Box bounds = shape.bounds();
    const double needed = std::ceil(std::max({-bounds.min.x, -bounds.min.y, bounds.max.x, bounds.max.y}) - 1e-3);
    const double size = std::min(needed > leastSize ? needed : leastSize, limits::size);
    shape.mapPoints([size](Vec point) { return shapeSquare.nearestTo(roundTo(point / size, Vec(pointStep))) + 0.0; });
    body.values.set(Property::Size, size);
}

} // namespace

ShapeId placeWall(Project &project, LevelId level, std::vector<Path> paths)
{
    const PlacedBodies &bodies = project.findLevel(level)->bodies;
    const std::vector<std::size_t> ships = placedShipsOf(project, level);
    for (Path &path : paths) {
        if (Hull(Shape{.paths = {path}}).contains(ships.empty() ? Vec(0, 0) : bodies[ships.front()].position)) {
            path.points.push_back(path.points.front());
            path.closed = false;
        }
    }
    Shape shape{.name = Text::tr("wall").toStdString(), .paths = std::move(paths)};
    PlacedBody body{.kind = Kind::Wall, .position = roundTo(shape.bounds().centre(), Vec(1))};
    fitBody(body, shape, 1);
    body.shape = addShape(project, std::move(shape));
    editLevel(project, level).bodies.push_back(body);
    return body.shape;
}

bool hasVertexGrips(const PlacedBody &placed, const Body &body, const LevelConfig &config)
{
    return placed.shape != ShapeId::None && body.has(Property::Fixed) &&
           config.figureOf(body).points <= mostVertexGrips;
}

void reshapeInPlace(Project &project, LevelId level, std::size_t index, double size,
                    const std::function<void(Shape &)> &change)
{
    PlacedBody body = project.findLevel(level)->bodies[index];
    const auto put = [&](const PlacedBody &other) {
        editLevel(project, level).bodies.edit([&](std::vector<PlacedBody> &bodies) { bodies[index] = other; });
    };
    Shape shape = **project.findShape(body.shape);
    shape.mapPoints(Transform::of(body.position, size, body.angle));
    change(shape);
    fitBody(body, shape, size);
    put({}); // So that the uses that are left are the others'.
    if (isOwnShape(project, body.shape) && usesOf(project, body.shape).isEmpty())
        editShape(project, body.shape) = std::move(shape);
    else
        body.shape = addShape(project, std::move(shape));
    put(body);
}

void dropUnusedWall(Project &project, ShapeId id, const DrawnWalls &drawn)
{
    const Shared<Shape> *shape = project.findShape(id);
    if (shape && drawn.contains(id) && drawn.at(id) == (*shape)->name && usesOf(project, id).isEmpty())
        deleteShape(project, id);
}

} // namespace sw
