#include "engine/render/ShapeInk.h"

#include "engine/dangerous/Hangar.h"
#include "engine/render/Animator.h"
#include "engine/render/WorldDrawing.h"

namespace sw {

Ink inkOfShape(const LevelConfig &config, ShapeId id)
{
    const auto plays = [&](Role role) { return std::ranges::count(config.shapes(role), id) > 0; };
    const auto inkOfRole = [&](Role role) {
        return role == Role::Flame ? flameInk(config) : inkOf(config.traitsOf(kindOf(role)), config);
    };
    for (const Role role :
         {Role::Ship, Role::Thrust, Role::Flame, Role::Saucer, Role::SmallSaucer, Role::Bullet, Role::Asteroid}) {
        if (plays(role))
            return inkOfRole(role);
    }
    for (std::size_t index = 0; const KindRow &row : config.kinds().rows()) {
        const Traits &traits = config.traitsOf(static_cast<Kind>(index++));
        if (row.exists && (traits.shape == id || std::ranges::count(animationOf(traits, config).frames, id) > 0))
            return inkOf(traits, config);
    }
    if (plays(Role::Pirate))
        return {pirateColour};
    return inkOfRole(plays(Role::Trader) ? Role::Ship : Role::Asteroid);
}

} // namespace sw
