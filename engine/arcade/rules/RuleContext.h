#pragma once

#include "engine/arcade/Tick.h"

#include <functional>

namespace sw {

/// The bodies and the player that a rule runs for. `body`, `other` and `target` are indices of bodies.
struct RuleContext {
    std::uint32_t body = nobody;
    std::uint32_t other = nobody;
    const std::function<void(double share)> *bounce = nullptr; ///< Set only for a `touch` rule.
    std::optional<double> impact; ///< The speed at which the two bodies of a touch closed.
    /// The player for whom a rule with no body is tried, or the player who destroyed the body.
    std::optional<std::size_t> chosenPlayer;
    const Body *remains = nullptr; ///< Stands in for the body when a `destroyed` rule goes on after a wait.
    std::uint32_t target = nobody; ///< The `it` of the effect that is running.
    int index = 0; ///< The number of the body that is being spawned, among those of one `spawn`.

    /// Null for a rule of the game or of a level.
    const Body *self(const World &world) const { return body == nobody ? remains : &world.bodies[body]; }

    /// The rule's player: `chosenPlayer`, or else the body's owner, or else the other body's owner, or else the first
    /// player.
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
