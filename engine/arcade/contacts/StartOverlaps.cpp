#include "engine/arcade/contacts/StartOverlaps.h"

#include "engine/arcade/Placement.h"
#include "engine/collision/NarrowPhase.h"

namespace sw {

std::optional<std::vector<Grid::Pair>> overlapsAtStart(const LevelConfig &config, Budget budget)
{
    std::vector<Pose> poses;
    std::vector<Circle> circles;
    for (const PlacedBody &placed : config.level().bodies) {
        const auto index = static_cast<std::uint32_t>(poses.size());
        poses.push_back(config.poseOf(bodyFrom(placed, index, config)));
        circles.push_back({placed.position, poses.back().radius(), index});
    }

    const Field field = config.field();
    const auto method = config.choice<Method>("collision.method");
    std::vector<Grid::Pair> overlaps;
    Grid grid;
    grid.sort(circles, field);
    grid.budget = budget;
    grid.addPairsWithin(0, SIZE_MAX);
    NarrowPhase tests(grid.budget);
    for (const Grid::Pair &pair : grid.pairs) {
        if (tests.budget.isSpent())
            break;
        const Pose &a = poses[pair.first];
        const Pose &b = poses[pair.second];
        const auto touches = [&](Vec shift) {
            return tests.touching(a, {b.hull, b.position + shift, b.size, b.angle}, method);
        };
        if (field.anyImage(b.position - a.position, a.radius() + b.radius() + touchTolerance, touches))
            overlaps.push_back(pair);
    }
    std::ranges::sort(overlaps);
    return tests.budget.isSpent() ? std::nullopt : std::optional(overlaps);
}

} // namespace sw
