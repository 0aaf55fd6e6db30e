#include "editor/levels/Walls.h"

#include "editor/document/Edits.h"
#include "editor/handles/Viewport.h"
#include "editor/shapes/Library.h"
#include "engine/arcade/Placement.h"
#include "engine/qt/QtText.h"

namespace sw {
namespace {

/// A shape's points are rounded to this. Even at the largest size, it is under a thousandth of a field unit.
constexpr double pointStep = 1e-7;

/// Converts a shape from field units to the body's own coordinates, and makes the body large enough to hold it.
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

std::size_t placeWall(Project &project, LevelId level, std::vector<Path> paths, std::optional<Vec> position)
{
    return placeDrawn(project, level, Kind::Wall, Text::tr("wall").toStdString(), std::move(paths), position);
}

std::size_t placeDrawn(Project &project, LevelId level, Kind kind, const std::string &name, std::vector<Path> paths,
                       std::optional<Vec> position)
{
    Shape shape{.name = name, .paths = std::move(paths)};
    PlacedBody body{.kind = kind, .position = roundTo(position.value_or(shape.bounds().centre()), Vec(1)) + 0.0};
    fitBody(body, shape, 1);
    body.shape = addShape(project, std::move(shape));
    editLevel(project, level).bodies.push_back(body);
    return project.findLevel(level)->bodies.size() - 1;
}

bool isAWall(std::size_t index, const LevelConfig &config)
{
    const PlacedBody &placed = config.level().bodies[index];
    return placed.shape != ShapeId::None && bodyFrom(placed, index, config).has(Property::Fixed);
}

std::vector<Path> pathsInField(std::size_t index, const LevelConfig &config)
{
    const Body body = bodyFrom(config.level().bodies[index], index, config);
    Shape shape = *config.figureOf(body).shape;
    shape.mapPoints(Transform::of(body.position, body.size, body.angle));
    return std::move(shape.paths);
}

bool canHold(const PlacedBody &wall, std::span<const Path> paths)
{
    Shape shape{.paths = {paths.begin(), paths.end()}};
    shape.mapPoints(Transform::of(wall.position, limits::size, wall.angle).inverse());
    return shapeSquare.encloses(shape.bounds());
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
    put({}); // Clear this body's shape first, so that `usesOf` finds only the other uses.
    if (isOwnShape(project, body.shape) && usesOf(project, body.shape).isEmpty())
        editShape(project, body.shape) = std::move(shape);
    else
        body.shape = addShape(project, std::move(shape));
    put(body);
}

void replacePaths(Project &project, const LevelConfig &config, std::size_t index, std::vector<Path> paths)
{
    const double size = bodyFrom(config.level().bodies[index], index, config).size;
    reshapeInPlace(project, config.level().id, index, size, [&paths](Shape &shape) { shape.paths = std::move(paths); });
}

void dropUnusedWall(Project &project, ShapeId id, const DrawnWalls &drawn)
{
    const Shared<Shape> *shape = project.findShape(id);
    if (shape && drawn.contains(id) && drawn.at(id) == (*shape)->name && usesOf(project, id).isEmpty())
        deleteShape(project, id);
}

} // namespace sw
