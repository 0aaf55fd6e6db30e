#include "editor/levels/Overlaps.h"

#include "engine/arcade/Placement.h"
#include "engine/arcade/contacts/Pairs.h"
#include "engine/arcade/contacts/StartOverlaps.h"

namespace sw {

std::optional<Selection> overlappingBodies(const LevelConfig &config)
{
    const std::optional<std::vector<Grid::Pair>> overlaps = overlapsAtStart(config);
    if (!overlaps)
        return {};
    const PlacedBodies &bodies = config.level().bodies;
    Selection overlapping;
    for (const auto &[a, b] : *overlaps) {
        // Some overlaps are harmless: walls are built from overlapping fixed bodies, which never collide, and a ship
        // may start on a body that cannot hurt or push it.
        std::array pair{bodyFrom(bodies[a], a, config), bodyFrom(bodies[b], b, config)};
        pair[0].id = BodyId{1}; // Without distinct ids, the two would count as one body.
        pair[1].id = BodyId{2};
        const auto isScenery = [](const Body &body) {
            return body.has(Property::Fixed) && !body.has(Property::Control);
        };
        const bool bothHaveSides = std::ranges::count(pair, Side::None, &Body::side) == 0;
        if (!std::ranges::all_of(pair, isScenery) && (bothHaveSides || yieldingOf(pair[0], pair[1], config).any()))
            overlapping.insert({a, b});
    }
    return overlapping;
}

} // namespace sw
