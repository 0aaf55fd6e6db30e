// Where new bodies go in a level.
#pragma once

#include "editor/handles/HandleModel.h"

namespace sw {

/// The nearest position that a file can hold.
inline Vec withinLimits(Vec position)
{
    return glm::clamp(position, -limits::position, limits::position);
}

/// Returns `level`, or the first level if there is no such level. If the project has no levels, it first adds one that
/// plays as the open field did.
LevelId ensureLevel(Project &project, LevelId level);

/// Adds bodies within `area`, each clear of the other bodies and as near as possible to a spot ahead of the ship.
/// `earlier` supplies shape geometry that has already been derived.
Selection placeClear(Project &project, LevelId level, std::vector<PlacedBody> bodies, const Box &area,
                     const GameConfig &earlier);

/// Adds bodies at their own positions, or moves them all aside if one would lie on an existing body. If every player
/// already has a ship, another ship replaces the last one if their kinds differ, and is otherwise left out.
Selection placeAside(Project &project, LevelId level, const std::vector<PlacedBody> &bodies);

/// Like `placeAside`, but moves the bodies by exactly `offset`.
Selection placeMoved(Project &project, LevelId level, const std::vector<PlacedBody> &bodies, Vec offset);

/// The indices of a level's bodies that a player can fly, whatever their kinds.
std::vector<std::size_t> placedShipsOf(const Project &project, LevelId level);

/// The kind of the level's first placed ship, or else of the ship that the game adds.
Kind flownKindIn(const Project &project, LevelId level);

/// The index of the last placed ship, if `body` is a ship too and every player already has one. A second ship of a
/// kind that its rules move replaces none, since those rules can play it while there is only one player.
std::optional<std::size_t> shipReplacedBy(const PlacedBody &body, const Project &project, LevelId level);

} // namespace sw
