#include "engine/arcade/native/Guns.h"

#include "engine/arcade/Placement.h"
#include "engine/arcade/revisions/OldWalls.h"

#include <cassert>

namespace sw {

Body shotOf(const Body &shooter, double seconds, const LevelConfig &config)
{
    const std::optional<Kind> gun = config.traitsOf(shooter).gun;
    assert(gun);
    Body shot = newBody(shooter.isFoe() ? asSpawnedByAFoe(*gun) : *gun, 0, config);
    shot.fired = true;
    shot.comeFrom(shooter);
    const Traits &traits = config.traitsOf(shot);
    if (!traits.states(Property::Lifetime)) {
        shot.ticksLeft = toTicks(seconds);
        shot.own.add(Property::Lifetime);
    }
    if (!traits.states(Property::Side)) {
        shot.side = shooter.side;
        shot.own.add(Property::Side);
    }
    return shot;
}

Body &addFrom(Vec origin, Body body, Tick &tick)
{
    if (tick.world.revision >= revision::solidBodies)
        tick.barriers.keepOnSide(origin, body, tick.now);
    else
        old::keepOnSideOfWalls(origin, body, tick.world, tick.config);
    return tick.world.add(std::move(body));
}

} // namespace sw
