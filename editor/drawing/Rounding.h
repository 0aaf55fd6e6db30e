// Ways to take the corners off a path. The result never leaves the path's bounds.
#pragma once

#include "engine/content/Shape.h"

#include <set>

namespace sw {

/// Replaces each of `points` that is a corner with an arc. An arc's radius is reduced if the arc would reach past the
/// next corner, or more than halfway to a corner that is also being rounded.
void roundCorners(Path &path, const std::set<std::size_t> &points, double radius, double tolerance);

/// Replaces the path with a curve through the middles of its edges. An open path keeps its ends.
void smooth(Path &path, double tolerance);

} // namespace sw
