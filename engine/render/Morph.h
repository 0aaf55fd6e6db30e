// The shapes between two frames of an animation.
#pragma once

#include "engine/content/Shape.h"

#include <span>

namespace sw {

/// The paths at a share of the way, from 0 to 1. They pair up in their order, and one that has no partner fades.
/// Points pair up in their order too where two paths have as many. Otherwise both paths are resampled, by their
/// lengths, so that each keeps all its corners. The cost is in proportion to the points. `line` and `fill` serve a path
/// that has no colours of its own, where its partner has.
std::vector<Path> morph(std::span<const Path> from, std::span<const Path> to, double share, Colour line, Colour fill);

} // namespace sw
