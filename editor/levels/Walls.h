// A drawn wall is a body of the kind `wall` with a shape of its own. These make one from what was drawn on the field,
// and edit a fixed body's shape where it stands. All paths here are in the field's units.
#pragma once

#include "engine/arcade/GameConfig.h"

#include <functional>
#include <map>

namespace sw {

/// How far the edges of a wall's curve may stray from the true curve, in field units.
inline constexpr double wallTolerance = 0.5;

/// The paths must fit the largest size about the body's position, which by default is their middle. Returns the new
/// body's index.
std::size_t placeWall(Project &project, LevelId level, std::vector<Path> paths, std::optional<Vec> position = {});

/// The same for a body of any kind. Its shape gets a name like `name`.
std::size_t placeDrawn(Project &project, LevelId level, Kind kind, const std::string &name, std::vector<Path> paths,
                       std::optional<Vec> position = {});

/// Whether a placed body's outline can be edited in the level: it is fixed, and has a shape of its own.
bool isAWall(std::size_t index, const LevelConfig &config);

/// A placed body's paths, where it stands.
std::vector<Path> pathsInField(std::size_t index, const LevelConfig &config);

/// Whether a wall could grow to hold these paths.
bool canHold(const PlacedBody &wall, std::span<const Path> paths);

/// Lets `change` work on a body's shape in the field's units, and grows the body to hold the result. If something else
/// has that shape too, the body gets a copy. `size` is the one that it has now.
void reshapeInPlace(Project &project, LevelId level, std::size_t index, double size,
                    const std::function<void(Shape &)> &change);

/// Gives a wall other paths in that way.
void replacePaths(Project &project, const LevelConfig &config, std::size_t index, std::vector<Path> paths);

/// The shapes that have been drawn for walls since the project was opened, with the names that they were given. A file
/// does not say where a shape came from, so any other shape is taken to be one that the user wants to keep.
using DrawnWalls = std::map<ShapeId, std::string>;

/// Deletes the shape of a drawn wall that has gone, unless something else uses it or the user has given it a name.
void dropUnusedWall(Project &project, ShapeId id, const DrawnWalls &drawn);

} // namespace sw
