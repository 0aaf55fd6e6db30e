// Answers "how many?", "which?" and "where is the nearest?" and "what is here?" about a world in the middle of a tick.
// It works each answer out when it is first asked for, and then keeps up as bodies come and go, so a tick that does not
// ask pays nothing.
#pragma once

#include "engine/arcade/World.h"
#include "engine/collision/Neighbours.h"

namespace sw {

class Census
{
public:
    /// Forgets everything. `budget` pays for the lists and the searches.
    void start(const World &world, const KindTable &kinds, Budget &budget);
    void noteMoves() { ++m_moves; }
    /// A body that a rule has moved or resized may be found where it was, until the next step of the tick begins.
    void noteJump() { m_anyJumped = true; }
    /// Returns whether any body has jumped since it was last called.
    bool noteNextStep();
    /// Says that a rule has changed a body's properties.
    void noteChange(const Body &body, PropertySet before);
    void noteGone(const Body &body);

    int breakableRocks();
    int count(std::size_t selector);
    /// Indices of bodies, rising. Some may be gone.
    std::span<const std::uint32_t> members(std::size_t selector);
    /// The oldest body that is not gone.
    std::optional<std::uint32_t> oldest(std::size_t selector);

    // The searches, in Searches.cpp. `self` is the index of the body that asks, or `nobody`.

    /// The index of the nearest body, other than `self`, that is nearer than `range`.
    PointTree::Nearest nearest(std::size_t selector, Vec from, std::uint32_t self, const Field &field,
                               double range = infinity);
    /// How many bodies, other than `self`, cover a point at a time in their last moves.
    int covering(std::size_t selector, Vec point, std::uint32_t self, double time, const LevelConfig &config);

private:
    struct Selection {
        std::uint64_t start = 0; ///< The value of `m_starts` that it holds for.
        std::vector<std::uint32_t> members;
        std::size_t bodiesSeen = 0;
        std::uint64_t moves = 0; ///< The value of `m_moves` that the tree holds for.
        PointTree tree;
        std::size_t membersInTree = 0;
        std::uint64_t removals = 0; ///< The value of `m_removals` when the tree was built.
        bool anyWasGone = false; ///< When the tree was built.
        Neighbours neighbours;
        std::size_t membersGone = 0; ///< How many of the first members are known to be gone.
        std::uint64_t gridMoves = 0; ///< The value of `m_moves` that the grid holds for.
        Grid grid;
        std::size_t membersInGrid = 0;
    };

    void countNewBodies();
    void tally(const Body &body, int change);
    void updateTree(Selection &selection, const Field &field);
    PointTree::Nearest searchTree(Selection &selection, Vec from, std::uint32_t self, const Field &field, double range);
    void updateGrid(Selection &selection, const LevelConfig &config);
    void prefetchForLaterAskers(const Grid &grid, Vec point, std::uint32_t self) const;

    const World *m_world = nullptr;
    const KindTable *m_kinds = nullptr;
    Budget *m_budget = nullptr;
    std::uint64_t m_starts = 0;
    std::uint64_t m_moves = 0;
    std::uint64_t m_removals = 0;
    bool m_anyJumped = false;

    std::size_t m_counted = 0; ///< Bodies.
    std::vector<int> m_counts; ///< By kind.
    int m_breakableRocks = 0;
    std::vector<Selection> m_selections; ///< By selector.
    std::vector<PointTree::Point> m_points;
    std::vector<Circle> m_circles;
};

} // namespace sw
