// The shapes between two frames of an animation.
#pragma once

#include "engine/content/Shape.h"

#include <span>

namespace sw {

/// Blends two lists of paths. `share` runs from 0 for `from` to 1 for `to`. Paths are paired in order, and a path with
/// no partner fades. If two paths have the same number of points, their points are paired in order too. Otherwise both
/// are resampled by length, so that each keeps all its corners. The cost is proportional to the number of points.
/// `line` and `fill` are used for a path that has no colour of its own when its partner has one.
std::vector<Path> morph(std::span<const Path> from, std::span<const Path> to, double share, Colour line, Colour fill);

} // namespace sw
