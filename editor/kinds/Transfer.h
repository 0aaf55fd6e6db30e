// Takes placed bodies from one project to another, with all that they need. Pasting and the templates both work so.
#pragma once

#include "engine/content/Project.h"

namespace sw {

/// What becomes of a body whose kind's name is one that the other project has.
enum class Namesake {
    IsTheSame,
    IsAnother, ///< Its kind is added under a free name, with a shape of its own.
};

/// Adds the kinds, shapes, counters, sounds and tunes that the bodies need and `into` has none of that name, and the
/// rules by which built-in kinds touch the added ones. Returns the bodies as `into` would place them. What `from` says
/// of the ship, `into` says of the kind `ship`.
std::vector<PlacedBody> transfer(Project &into, const Project &from, const PlacedBodies &bodies, Namesake namesake,
                                 Kind ship = usualKind::player);

} // namespace sw
