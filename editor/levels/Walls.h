// A wall is a fixed, indestructible rock with a shape of its own. These make one from what the pen drew on the field,
// and edit a fixed body's shape where it stands.
#pragma once

#include "engine/arcade/GameConfig.h"

#include <functional>

namespace sw {

/// `paths` are in the field's units, and must fit the largest size. An outline around a ship's start is left hollow,
/// since a closed one is solid. Returns the body to place.
PlacedBody makeWall(Project &project, LevelId level, std::vector<Path> paths);

/// Whether a placed body's vertices can be dragged in the level.
bool hasVertexGrips(const PlacedBody &placed, const Body &body, const LevelConfig &config);

/// Lets `change` work on a body's shape in the field's units, and grows the body to hold the result. If something else
/// has that shape too, the body gets a copy. `size` is the one that it has now.
void reshapeInPlace(Project &project, LevelId level, std::size_t index, double size,
                    const std::function<void(Shape &)> &change);

/// Deletes the shape of a wall that has gone, unless something else uses it.
void dropUnusedWall(Project &project, const PlacedBody &gone);

} // namespace sw
