// A drawn wall is a body of the kind `wall` with a shape of its own. These make one from what the pen drew on the
// field, and edit a fixed body's shape where it stands.
#pragma once

#include "engine/arcade/GameConfig.h"

#include <functional>
#include <map>

namespace sw {

/// `paths` are in the field's units, and must fit the largest size. An outline around a ship's start is left hollow,
/// since a closed one is solid. Returns the new shape's id.
ShapeId placeWall(Project &project, LevelId level, std::vector<Path> paths);

/// Whether a placed body's vertices can be dragged in the level.
bool hasVertexGrips(const PlacedBody &placed, const Body &body, const LevelConfig &config);

/// Lets `change` work on a body's shape in the field's units, and grows the body to hold the result. If something else
/// has that shape too, the body gets a copy. `size` is the one that it has now.
void reshapeInPlace(Project &project, LevelId level, std::size_t index, double size,
                    const std::function<void(Shape &)> &change);

/// The shapes that the pen has made for walls since the project was opened, with the names that it gave them. A file
/// does not say where a shape came from, so any other shape is taken to be one that the user wants to keep.
using DrawnWalls = std::map<ShapeId, std::string>;

/// Deletes the shape of a drawn wall that has gone, unless something else uses it or the user has given it a name.
void dropUnusedWall(Project &project, ShapeId id, const DrawnWalls &drawn);

} // namespace sw
