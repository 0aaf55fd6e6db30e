#include "engine/arcade/revisions/OldWalls.h"

#include "engine/arcade/revisions/OldKinds.h"

namespace sw::old {
namespace {

/// The gap left before the wall, in field units. It is above the sweep's error.
constexpr double wallGap = 0.08;

} // namespace

void keepOnSideOfWalls(Vec origin, Body &body, const World &world, const LevelConfig &config)
{
    if (world.revision < revision::solidWalls || !world.inUse.has(Property::Solid) ||
        (isRock(body) && !config.flag("collision.rockBounce")))
        return;
    const Field field = config.field();
    NarrowPhase tests;
    Motion jump{config.poseOf(body), body.position - origin};
    jump.start.position = origin;
    for (const Body &wall : world.bodies) {
        if (wall.kind != Kind::Wall)
            continue;
        const std::optional<Collision> collision = sweep(jump, {config.poseOf(wall)}, field, Method::Exact, tests);
        // A gun that is built into a wall shoots out of it.
        if (!collision || (collision->contact.time == 0 && !isRock(body)))
            continue;
        jump.travel = unit(jump.travel) * std::max(length(jump.travel) * collision->contact.time - wallGap, 0.0);
        body.position = origin + jump.travel;
    }
}

} // namespace sw::old
