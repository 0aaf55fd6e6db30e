// Finds a tick's collisions, with the broad phase and the narrow phase, and hands them out in order of time. Two bodies
// that can stop each other are swept as solids. Other pairs use the project's collision method.
#pragma once

#include "engine/arcade/contacts/CollisionQueue.h"
#include "engine/arcade/contacts/Groups.h"

namespace sw {

class ContactFinder
{
public:
    /// What it reuses from tick to tick.
    struct Memory {
        CollisionQueue queue;
        Groups groups;
        /// For each body, whether its new path has left its circle in the grid. Empty until some body's path has.
        std::vector<bool> hasStrayed;
        std::vector<std::uint32_t> strays;
        std::vector<std::uint32_t> solidStrays; ///< Those of `strays` that are solid.
    };

    /// Sweeps the bodies' last moves.
    ContactFinder(World &world, const LevelConfig &config, Memory &memory);

    std::optional<Collision> next();

    /// Says that a body has a new path from now on, along which its `positionAt` and `angleAt` run.
    void deflect(std::uint32_t body);
    /// Where a body began the tick.
    const Pose &startOf(std::uint32_t body) const { return m_queue.firstMotion(body).start; }
    /// Drops a body's remaining collisions.
    void forget(std::uint32_t body) { m_queue.forget(body); }

    /// Whether the tick has used up a budget.
    bool wasOverloaded() const;
    /// What the searches after bounces have cost so far.
    std::int64_t bounceSteps() const { return collisionBudget(m_world).left() - m_queue.grid.budget.left(); }

private:
    void findPairs();
    void testFirstMoves();
    bool surelyMiss(const Motion &a, const Motion &b, Method method);
    void test(Grid::Pair pair, const Motion &a, const Motion &b);
    Motion restOfMove(std::uint32_t body) const;
    void addPairsWith(std::uint32_t body);
    void searchAgain(std::span<const std::uint32_t> bodies);

    World &m_world;
    const LevelConfig &m_config;
    Memory &m_memory;
    CollisionQueue &m_queue = m_memory.queue;
    Field m_field = m_config.field();
    bool m_versus = false;
    bool m_gridWasOverloaded = false;
    NarrowPhase m_hits{collisionBudget(m_world)};
    NarrowPhase m_walls{collisionBudget(m_world)}; ///< For pairs in which only one body gives way.
    NarrowPhase m_bounces{collisionBudget(m_world)}; ///< For pairs in which both bodies give way.
};

} // namespace sw
