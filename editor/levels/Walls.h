// A drawn wall is a body of the kind `wall` with a shape of its own. These functions make one from a drawing, and edit
// a fixed body's shape in place. All paths here are in field units.
#pragma once

#include "engine/arcade/GameConfig.h"

#include <functional>
#include <map>

namespace sw {

/// How far the edges of a wall's curve may stray from the true curve, in field units.
inline constexpr double wallTolerance = 0.5;

/// Adds a wall and returns its index. `position` defaults to the middle of the paths, and the paths must lie within the
/// largest body size of it.
std::size_t placeWall(Project &project, LevelId level, std::vector<Path> paths, std::optional<Vec> position = {});

/// Like `placeWall`, for a body of any kind. The new shape's name is based on `name`.
std::size_t placeDrawn(Project &project, LevelId level, Kind kind, const std::string &name, std::vector<Path> paths,
                       std::optional<Vec> position = {});

/// Whether a placed body's outline can be edited in the level: it is fixed, and has a shape of its own.
bool isAWall(std::size_t index, const LevelConfig &config);

/// A placed body's paths, in field coordinates.
std::vector<Path> pathsInField(std::size_t index, const LevelConfig &config);

/// Whether a wall could grow to hold these paths.
bool canHold(const PlacedBody &wall, std::span<const Path> paths);

/// Lets `change` edit a body's shape in field units, and grows the body to hold the result. If something else uses the
/// same shape, the body gets its own copy. `size` is the body's present size.
void reshapeInPlace(Project &project, LevelId level, std::size_t index, double size,
                    const std::function<void(Shape &)> &change);

/// Replaces a wall's paths, by means of `reshapeInPlace`.
void replacePaths(Project &project, const LevelConfig &config, std::size_t index, std::vector<Path> paths);

/// The shapes that have been drawn for walls since the project was opened, with the names that they were given. A file
/// does not say where a shape came from, so any other shape is taken to be one that the user wants to keep.
using DrawnWalls = std::map<ShapeId, std::string>;

/// Deletes the shape of a drawn wall that has been removed, unless something else uses the shape or the user has
/// renamed it.
void dropUnusedWall(Project &project, ShapeId id, const DrawnWalls &drawn);

} // namespace sw
