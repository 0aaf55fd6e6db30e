// Uniting, subtracting and intersecting the areas that closed paths cover.
#pragma once

#include "engine/content/Shape.h"

#include <span>

namespace sw {

enum class Combination { Unite, Subtract, Intersect };

/// Paths in painting order. Each closed one adds its area, or cuts it out if it is a hole.
using Region = std::vector<Path>;

/// Subtracting takes all the other regions from the first. The result has the look of the first region's first path,
/// and each hole comes after the outline that it lies in. It is empty if nothing is left, and there is no result if the
/// edges cross too often to be worked out at once.
std::optional<Region> combine(Combination how, std::span<const Region> regions);

} // namespace sw
