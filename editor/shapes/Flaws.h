// What is probably a slip in a shape, though it plays and saves all the same.
#pragma once

#include "engine/content/Shape.h"

namespace sw {

struct Flaws {
    static constexpr std::size_t mostCrossings = 100;

    /// Where a closed, solid path crosses, touches or runs along itself. The search stops at `mostCrossings`.
    std::vector<Vec> crossings;
    std::vector<Vec> duplicates; ///< Where a point repeats the one before it.
};

Flaws flawsOf(const Shape &shape);

/// Drops duplicates, and replaces a path that crosses itself with its outer outline. Parts that hang together by a
/// point or a line become paths of their own. A tangle whose outline would have too many points stays as it is.
void mendFlaws(Shape &shape);

} // namespace sw
