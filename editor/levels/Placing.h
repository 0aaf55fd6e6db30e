// Where new bodies go in a level.
#pragma once

#include "editor/handles/HandleModel.h"

namespace sw {

/// Returns `level` or, in a project with none, a new one that plays as the open field did.
LevelId ensureLevel(Project &project, LevelId level);

/// Adds bodies, each within `area`, clear of what is there, and near the way ahead of the ship.
/// `earlier` lends its geometry.
Selection placeClear(Project &project, LevelId level, std::vector<PlacedBody> bodies, const Box &area,
                     const GameConfig &earlier);

/// Adds bodies where they say, or all moved aside if one would lie on a body that is there. A ship that the level has
/// no player for is left out.
Selection placeAside(Project &project, LevelId level, const std::vector<PlacedBody> &bodies);

/// Whether every player has a placed ship.
bool hasAllShips(const Project &project, LevelId level);

} // namespace sw
