#include "engine/render/ShapeInk.h"

#include "engine/render/WorldDrawing.h"

namespace sw {

Ink inkOfShape(const LevelConfig &config, ShapeId id)
{
    const auto plays = [&](Role role) { return std::ranges::count(config.shapes(role), id) > 0; };
    if (plays(Role::Ship) || plays(Role::Thrust))
        return inkOf({.kind = Kind::Ship}, config);
    if (plays(Role::Flame))
        return flameInk(config);
    if (plays(Role::Saucer) || plays(Role::SmallSaucer))
        return inkOf({.kind = Kind::Saucer}, config);
    for (const KindRow &row : config.kinds().ownRows()) {
        if (row.exists && row.shape == id && !plays(Role::Bullet) && !plays(Role::Asteroid))
            return {row.colour.value_or(config.colour("colours.hud")), row.fill};
    }
    return inkOf({.kind = plays(Role::Bullet) ? Kind::Bullet : Kind::Asteroid}, config);
}

} // namespace sw
