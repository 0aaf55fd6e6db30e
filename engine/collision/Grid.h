// The first phase of collision: finds the bounding circles that touch, in time linear in the circles and the pairs.
// It keeps its memory, so a steady scene allocates nothing.
#pragma once

#include "engine/content/Field.h"

#include <array>
#include <cstdint>
#include <span>
#include <vector>

namespace sw {

struct Circle {
    Vec centre;
    double radius = 0;
    std::uint32_t index = 0; ///< The caller's name for it.
    std::uint8_t group = 0; ///< Below `Grid::groupCount`.
};

class Grid
{
public:
    static constexpr std::size_t groupCount = 4;
    static constexpr std::size_t everyNeighbour = SIZE_MAX / 2;

    /// For each group, how many of its own members in a cell a circle is tried against. Limiting that keeps a heap of
    /// bodies in one spot from taking quadratic time. Circles of different groups are always tried.
    using Neighbours = std::array<std::size_t, groupCount>;

    /// Two circles' indices, the lower one first.
    using Pair = std::pair<std::uint32_t, std::uint32_t>;

    /// Each touching pair once, in no set order, valid until the next call.
    std::span<const Pair> findPairs(std::span<const Circle> circles, const Field &field, const Neighbours &neighbours);

private:
    /// The cells that a circle covers along one axis. The grid repeats without end, so the run may go round its edge.
    struct Run {
        int first = 0;
        int count = 0;
    };

    void layOut(std::span<const Circle> circles, const Field &field);
    void fillCells(std::span<const Circle> circles);
    bool isFirstSharedCell(std::uint32_t a, std::uint32_t b, std::array<int, 2> cell) const;

    template <class Visit>
    void forEachCell(std::size_t circle, Visit visit) const;

    std::array<int, 2> m_cellCounts{};
    std::vector<std::array<Run, 2>> m_runs;
    std::vector<std::uint32_t> m_cellEnds;
    std::vector<std::uint32_t> m_members; ///< Cell after cell, and by group within a cell.
    std::vector<Pair> m_pairs;
};

} // namespace sw
