// Answers "how many?", "which?" and "where is the nearest?" about a world in the middle of a tick. It works each answer
// out when it is first asked for, and then keeps up as bodies come and go, so a tick that does not ask pays nothing.
#pragma once

#include "engine/arcade/KindTable.h"
#include "engine/arcade/World.h"
#include "engine/collision/PointTree.h"

namespace sw {

class Census
{
public:
    /// Forgets everything. `budget` pays for the lists and the searches.
    void start(const World &world, const KindTable &kinds, Budget &budget);
    void noteMoves() { ++m_moves; }
    void noteGone(const Body &body);

    int breakableRocks();
    int count(std::size_t selector);
    /// Indices of bodies, rising. Some may be gone.
    std::span<const std::uint32_t> members(std::size_t selector);
    /// The index of the nearest body, other than `self`, that is nearer than `range`.
    PointTree::Nearest nearest(std::size_t selector, Vec from, BodyId self, const Field &field,
                               double range = infinity);

private:
    struct Selection {
        std::uint64_t start = 0; ///< The value of `m_starts` that it holds for.
        std::vector<std::uint32_t> members;
        std::size_t bodiesSeen = 0;
        std::uint64_t moves = 0; ///< The value of `m_moves` that the tree holds for.
        PointTree tree;
        std::size_t membersInTree = 0;
    };

    void countNewBodies();
    void tally(const Body &body, int change);

    const World *m_world = nullptr;
    const KindTable *m_kinds = nullptr;
    Budget *m_budget = nullptr;
    std::uint64_t m_starts = 0;
    std::uint64_t m_moves = 0;

    std::size_t m_counted = 0; ///< Bodies.
    std::vector<int> m_counts; ///< By kind.
    int m_breakableRocks = 0;
    std::vector<Selection> m_selections; ///< By selector.
    std::vector<PointTree::Point> m_points;
};

} // namespace sw
