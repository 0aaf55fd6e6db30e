// Where new bodies go in a level.
#pragma once

#include "editor/handles/HandleModel.h"

namespace sw {

/// The nearest position that a file can hold.
inline Vec withinLimits(Vec position)
{
    return glm::clamp(position, -limits::position, limits::position);
}

/// Returns `level` or, in a project with none, a new one that plays as the open field did.
LevelId ensureLevel(Project &project, LevelId level);

/// Adds bodies, each within `area`, clear of what is there, and near the way ahead of the ship.
/// `earlier` lends its geometry.
Selection placeClear(Project &project, LevelId level, std::vector<PlacedBody> bodies, const Box &area,
                     const GameConfig &earlier);

/// Adds bodies where they say, or all moved aside if one would lie on a body that is there. A ship that the level has
/// no player for takes the place of the last one if it is of another kind, and is otherwise left out.
Selection placeAside(Project &project, LevelId level, const std::vector<PlacedBody> &bodies);

/// Likewise, but moved by exactly `offset`.
Selection placeMoved(Project &project, LevelId level, const std::vector<PlacedBody> &bodies, Vec offset);

/// The indices of a level's bodies that a player can fly, whatever their kinds.
std::vector<std::size_t> placedShipsOf(const Project &project, LevelId level);

/// The kind of the first of those, or else of the ship that the game adds.
Kind flownKindIn(const Project &project, LevelId level);

/// If a player can fly `body` and every player has a placed ship already, the index of the last of those.
std::optional<std::size_t> shipReplacedBy(const PlacedBody &body, const Project &project, LevelId level);

} // namespace sw
