// Uniting, subtracting and intersecting the areas that closed paths cover.
#pragma once

#include "engine/content/Shape.h"

#include <span>

namespace sw {

enum class Combination { Unite, Subtract, Intersect };

/// Paths in painting order. Each closed one adds its area, or cuts it out if it is a hole.
using Region = std::vector<Path>;

/// Combines the regions. `Subtract` takes all the other regions away from the first. The result has the look of the
/// first region's first path, and each hole comes after the outline that it lies in. Returns an empty region if no area
/// is left, and `std::nullopt` if the edges cross too often to be combined quickly.
std::optional<Region> combine(Combination how, std::span<const Region> regions);

} // namespace sw
