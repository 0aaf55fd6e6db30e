#pragma once

#include "engine/arcade/Tick.h"

#include <functional>

namespace sw {

/// What a rule runs for. The numbers are indices of bodies.
struct RuleContext {
    std::uint32_t body = nobody;
    std::uint32_t other = nobody;
    const std::function<void(double share)> *bounce = nullptr; ///< Only a touch has one.
    std::optional<double> impact; ///< The speed at which the two bodies of a touch closed.
    std::optional<std::size_t> chosenPlayer; ///< For whom a rule with no body is tried, or who destroyed the body.
    const Body *remains = nullptr; ///< In place of the body, for a `destroyed` rule that has waited.
    std::uint32_t target = nobody; ///< The `it` of the effect that is running.
    int index = 0; ///< Of the body that is being spawned.

    /// Null for a rule of the game or of a level.
    const Body *self(const World &world) const { return body == nobody ? remains : &world.bodies[body]; }

    /// The chosen one; failing that, the body's owner, the other's, or the first player.
    std::size_t player(const World &world) const
    {
        if (chosenPlayer)
            return *chosenPlayer;
        for (const std::uint32_t each : {body, other}) {
            if (each != nobody && world.bodies[each].hasOwner())
                return world.bodies[each].owner;
        }
        return 0;
    }
};

/// Bodies that are next to each other in the world's list, and run a rule together: see Batches.h.
inline constexpr std::uint32_t batchSize = 32;
using Batch = std::array<RuleContext, batchSize>;

/// `nobody` for a body that is gone.
inline std::uint32_t indexOf(BodyId id, const World &world)
{
    const Body *body = world.find(id);
    return body ? world.indexOf(*body) : nobody;
}

inline BodyId idOf(std::uint32_t index, const World &world)
{
    return index == nobody ? BodyId::None : world.bodies[index].id;
}

} // namespace sw
