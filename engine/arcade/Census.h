// Answers questions about a world in the middle of a tick: how many bodies of some kinds there are, which they are,
// which is nearest, and which cover a point. Each answer is worked out when it is first asked for, and is then kept up
// to date as bodies come and go. A tick that asks nothing pays nothing.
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
    /// Notes that a rule has moved or resized a body. Searches may still find the body where it was, until the next
    /// step of the tick begins.
    void noteJump() { m_anyJumped = true; }
    /// Begins the next step of the tick. Returns whether any body has jumped since the previous call.
    bool noteNextStep();
    /// Says that a rule has changed a body's properties.
    void noteChange(const Body &body, PropertySet before);
    void noteGone(const Body &body);

    int breakableRocks();
    int count(std::size_t selector);
    /// The indices of the bodies that a selector matches, in rising order. Some of these bodies may be gone.
    std::span<const std::uint32_t> members(std::size_t selector);
    /// The index of the oldest body that a selector matches and that is not gone.
    std::optional<std::uint32_t> oldest(std::size_t selector);

    // The searches, in Searches.cpp. `self` is the index of the body that asks, or `nobody`.

    /// The index of the nearest body, other than `self`, that is nearer than `range`.
    PointTree::Nearest nearest(std::size_t selector, Vec from, std::uint32_t self, const Field &field,
                               double range = infinity);
    /// How many bodies, other than `self`, cover a point at a time in their last moves.
    int covering(std::size_t selector, Vec point, std::uint32_t self, double time, const LevelConfig &config);

private:
    struct Selection {
        std::uint64_t start = 0; ///< The value of `m_starts` for which `members` is valid.
        std::vector<std::uint32_t> members;
        std::size_t bodiesSeen = 0;
        std::uint64_t moves = 0; ///< The value of `m_moves` for which the tree is valid.
        PointTree tree;
        std::size_t membersInTree = 0;
        std::uint64_t removals = 0; ///< The value of `m_removals` when the tree was built.
        bool anyWasGone = false; ///< Some member was already gone when the tree was built.
        Neighbours neighbours;
        std::size_t membersGone = 0; ///< How many of the first members are known to be gone.
        std::uint64_t gridMoves = 0; ///< The value of `m_moves` for which the grid is valid.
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

    std::size_t m_counted = 0; ///< How many bodies have been counted so far.
    std::vector<int> m_counts; ///< The number of bodies of each kind.
    int m_breakableRocks = 0;
    std::vector<Selection> m_selections; ///< By selector.
    std::vector<PointTree::Point> m_points;
    std::vector<Circle> m_circles;
};

} // namespace sw
