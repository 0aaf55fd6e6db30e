#include "editor/shapes/RockGenerator.h"

#include "editor/handles/Viewport.h"
#include "engine/math/Random.h"
#include "engine/math/Trig.h"

namespace sw {

Path generateRock(const RockRecipe &recipe)
{
    Random random(static_cast<std::uint64_t>(recipe.seed));
    Path path;
    for (int corner = 0; corner < recipe.corners; ++corner) {
        // Each corner keeps to its own slice of the circle, which is why no edges cross.
        const double stray = random.within(0.4 * recipe.unevenness);
        const double radius = 1 - random.between(0, 0.85 * recipe.roughness);
        path.points.push_back(roundTo(direction(360 * (corner + stray) / recipe.corners) * radius, {0.001, 0.001}));
    }
    return path;
}

} // namespace sw
