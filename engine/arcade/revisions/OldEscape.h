// How the `bounce` effect freed a body from an overlap, up to revision 2.
#pragma once

#include "engine/collision/NarrowPhase.h"

namespace sw::old {

struct Escape {
    Vec shift{0, 0};
    double turn = 0;
};

/// Roughly the smallest move or turn that frees a body from another that it overlaps. The move never takes the body's
/// centre through a wall, so a wedged body may have no escape. `likely` is the unit vector to try first.
std::optional<Escape> escapeFrom(const Pose &body, const Pose &other, Vec likely, Method method, NarrowPhase &tests);

} // namespace sw::old
