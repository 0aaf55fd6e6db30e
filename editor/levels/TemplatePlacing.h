#pragma once

#include "editor/handles/HandleModel.h"
#include "editor/kinds/Templates.h"

namespace sw {

/// Adds a template's bodies to a level, and its goal if the level has none. Bodies that are laid out keep their
/// positions. A player among them replaces the ship in the level and in the rules. Returns the bodies that the user is
/// likely to move next. `area` and `earlier` are as for `placeClear`.
Selection placeTemplate(Project &project, LevelId level, const Template::Made &made, const Box &area,
                        const GameConfig &earlier);

/// For a kind that has just been given to the player. Wherever one of its bodies and the built-in ship are now too many
/// for the players, it replaces the ship, in the level and in the rules.
void takeOverFromTheShip(Project &project, Kind kind);

} // namespace sw
