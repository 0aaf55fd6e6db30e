// What is left of a closed path once others are cut out of it. All of them count by the non-zero rule, and may cross
// or run along each other and themselves. Clipper does this too, but is too large for a web page, and collisions
// depend on the result, which must be the same on every platform.
#pragma once

#include "engine/content/Shape.h"
#include "engine/math/Budget.h"

namespace sw {

/// A closed line that does not repeat its first point.
using Loop = std::vector<Vec>;

struct Difference {
    /// A stretch of one of the paths that still shows.
    struct Line {
        const Path *source = nullptr;
        std::vector<Vec> points;
    };

    /// The boundary, with the inside on its right: an outer loop runs clockwise on screen, and an inner one against it.
    std::vector<Loop> loops;
    std::vector<Line> lines;
};

/// None if the holes take nothing away, or if the budget runs out. The cost is about the number of edges times the
/// number of holes and crossings.
std::optional<Difference> subtract(const Path &path, std::span<const Path *const> holes, Budget &budget);

/// The stretches of a path's line that no cover lies over. The path may be open. None if all of it shows, or if the
/// budget runs out.
std::optional<std::vector<Difference::Line>> lineOutside(const Path &path, std::span<const Path *const> covers,
                                                         Budget &budget);

} // namespace sw
