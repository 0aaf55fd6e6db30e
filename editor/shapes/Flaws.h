// What is probably a slip in a shape, though it plays and saves all the same.
#pragma once

#include "engine/content/Shape.h"

namespace sw {

struct Flaws {
    static constexpr std::size_t mostCrossings = 100;

    std::vector<Vec> crossings; ///< Where a solid path crosses itself. The search stops at `mostCrossings`.
    std::vector<Vec> duplicates; ///< Where a point repeats the one before it.
};

Flaws flawsOf(const Shape &shape);

/// Drops duplicates, and uncrosses paths by reversing the part between the two edges.
void mendFlaws(Shape &shape);

} // namespace sw
