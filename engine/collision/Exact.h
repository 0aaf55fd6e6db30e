// Questions about two outlines at rest, answered from their segments.
#pragma once

#include "engine/collision/Pose.h"

namespace sw {

/// Whether any solid edges cross or touch, or one body lies inside the other. Once the allowance is spent, all do.
bool outlinesTouch(const Pose &a, const Pose &b, Allowance &allowance);
bool outlinesTouch(const Pose &a, const Pose &b);

/// The places on the field where their edges cross or come within `tolerance`, up to `most`.
std::vector<Vec> crossingPoints(const Pose &a, const Pose &b, double tolerance, std::size_t most);

struct Overlap {
    Vec point; ///< The middle of the places where the outlines cross.
    Vec normal; ///< The way in which moving `b` shrinks the overlap fastest.
};

/// How to part two bodies whose outlines touch.
Overlap overlapOf(const Pose &a, const Pose &b, Allowance &allowance);

/// The point of a body nearest to `point`, which is `point` itself inside the body.
Vec nearestPointOf(const Pose &pose, Vec point);

} // namespace sw
