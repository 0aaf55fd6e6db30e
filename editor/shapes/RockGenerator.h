#pragma once

#include "engine/content/Shape.h"

namespace sw {

struct RockRecipe {
    int seed = 1;
    int corners = 11;
    double roughness = 0.35; ///< How far in a corner may lie, from 0 to 1.
    double unevenness = 0.6; ///< How far round a corner may stray towards its neighbour, from 0 to 1.
};

/// The same recipe always gives the same outline, and it never crosses itself.
Path generateRock(const RockRecipe &recipe);

} // namespace sw
