// Copies placed bodies from one project to another, with everything that they need. Pasting and templates both use
// this.
#pragma once

#include "engine/content/Project.h"

namespace sw {

/// What to do when the destination project already has a kind with the same name as a body's kind.
enum class Namesake {
    IsTheSame,
    IsAnother, ///< Add the body's kind under a free name, with a shape of its own.
};

/// Adds the kinds, shapes, counters, sounds and tunes that the bodies need, unless `into` already has them by name.
/// Also adds the rules by which built-in kinds touch the added kinds. References to the ship in `from` become
/// references to the kind `ship`. Returns the bodies, ready to be placed in `into`.
std::vector<PlacedBody> transfer(Project &into, const Project &from, const PlacedBodies &bodies, Namesake namesake,
                                 Kind ship = usualKind::player);

} // namespace sw
