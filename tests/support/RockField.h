// The seeded scenes that benchmarks and tests share.
#pragma once

#include "engine/collision/Pose.h"
#include "engine/content/Project.h"
#include "engine/math/Random.h"

namespace sw {

enum class Outline { Concave12, Convex8 };

/// Its farthest point is at a distance of 1.
Shape randomRock(Random &random, Outline outline);

/// Bouncing rocks of sizes 6 to 24, whose circles cover 15 % of the field. `giants` more have a size of 400.
Project rockField(int count, Outline outline = Outline::Concave12, int giants = 0);

/// Concave rocks of sizes 12 to 48, whose centres are from 0.5 to 1 of their summed radii apart.
struct RockPairs {
    explicit RockPairs(int count);

    std::vector<Hull> hulls;
    std::vector<std::pair<Pose, Pose>> pairs;
};

} // namespace sw
