#pragma once

#include "engine/arcade/Event.h"
#include "engine/arcade/GameConfig.h"
#include "engine/arcade/World.h"
#include "engine/collision/SolidSweep.h"

namespace sw {

/// Two bodies of a world that meet during a tick.
struct Collision {
    std::uint32_t a = 0; ///< Indices of bodies, with a < b.
    std::uint32_t b = 0;
    Vec shift{0, 0}; ///< Added to b's position, it gives the copy of b, beyond a portal, that a met.
    SolidContact contact; ///< For two bodies that cannot stop each other, only the members of `Contact` are set.
    std::array<Pose, 2> poses; ///< The two poses at the contact, with `shift` applied to b.
    /// The number of the search that found it: 0 for the tick's first, and one more for each round of bounces.
    int search = 0;

    std::uint32_t index(int which) const { return which == 0 ? a : b; }
};

/// An event about a collision, with its two bodies in their poses at the contact.
Event eventOf(EventType type, const Collision &collision, const World &world);

/// Whether the tick should report a touch or a bounce, when `earlier` others came before it.
bool isWorthReporting(const Collision &collision, std::size_t earlier, const World &world);

/// The budget for each stage of a tick's collisions. Only heaps of thousands of bodies, or of very complex outlines,
/// use it up.
inline Budget collisionBudget(const World &world)
{
    return Budget(Budget::usual + 100 * std::ssize(world.bodies));
}

/// A body's move in the last tick.
inline Motion motionOf(const Body &body, const LevelConfig &config)
{
    return {{&config.hullOf(body), body.positionAt(0), body.size, body.angleAt(0)}, body.travel, body.turn};
}

/// Whether two bodies touch where they are, through any portal.
bool areTouching(const Body &a, const Body &b, const LevelConfig &config, NarrowPhase &tests);

/// The move that keeps a pose in its place on a carrier.
Motion carriedBy(const Motion &carrier, const Pose &pose);

// Both overloads return the first collision along two moves, through any portal. The caller fills in the indices.

std::optional<Collision> sweep(const Motion &a, const Motion &b, const Field &field, Method method, NarrowPhase &tests);

/// `mover` is 0 if it is `a` that gives way, and 1 for `b`.
std::optional<Collision> sweep(const Motion &a, const Motion &b, const Field &field, const SolidSweep &solid, int mover,
                               NarrowPhase &tests);

} // namespace sw
