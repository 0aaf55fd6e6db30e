// Computes what is left of a closed path when other paths are cut out of it. All paths are filled by the non-zero rule,
// and may cross or run along each other and themselves. The Clipper library is not used because it is too large for a
// web page, and because collisions need the same result on every platform.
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

    /// The boundary, with the inside on its right. Outer loops run clockwise on screen, and inner loops anticlockwise.
    std::vector<Loop> loops;
    std::vector<Line> lines;
};

/// Returns nothing if the holes take nothing away, or if the budget runs out. The cost is about the number of edges
/// times the number of holes and crossings.
std::optional<Difference> subtract(const Path &path, std::span<const Path *const> holes, Budget &budget);

/// The stretches of a path's line that lie under none of `covers`. The path may be open. Returns nothing if the whole
/// line shows, or if the budget runs out.
std::optional<std::vector<Difference::Line>> lineOutside(const Path &path, std::span<const Path *const> covers,
                                                         Budget &budget);

} // namespace sw
