// How rocks bounced up to revision 2.
#pragma once

#include "engine/arcade/contacts/Collision.h"

namespace sw::old {

struct Bounce {
    double closing = 0; ///< The speed at which the two came together.
    bool stopped = false; ///< The two moves end at the contact, except for the travel that the bodies share.
    std::array<Pose, 2> poses; ///< At the contact, each on its own side of any portal.
};

/// An elastic bounce of two rocks where their outlines meet. It keeps their momentum and, unless one is a fixed rock
/// that spins, their energy. A rock's mass is its size squared.
Bounce bounce(World &world, const LevelConfig &config, const Collision &collision, NarrowPhase &tests);

} // namespace sw::old
