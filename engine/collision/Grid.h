// The broad phase of collision detection. It finds the bounding circles that touch, in time linear in the number of
// circles and pairs. It reuses its memory, so a steady scene allocates nothing.
#pragma once

#include "engine/content/Field.h"
#include "engine/math/Budget.h"

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

namespace sw {

struct Circle {
    Vec centre;
    double radius = 0;
    std::uint32_t index = 0; ///< The caller's index for this circle.
    std::uint8_t group = 0; ///< Below `Grid::mostGroups`.
};

/// The circles of each group are split into layers of similar size. A layer's circles are sorted by their centres into
/// square cells, which are about as wide as its largest circle. So a circle's partners lie in a few short runs of
/// memory.
class Grid
{
public:
    static constexpr std::size_t mostGroups = 64;

    /// A bit for each group.
    using Groups = std::uint64_t;
    static constexpr Groups only(std::size_t group) { return Groups{1} << group; }

    /// Two circles' indices, the lower one first.
    using Pair = std::pair<std::uint32_t, std::uint32_t>;

    void sort(std::span<const Circle> circles, const Field &field);

    // These add each touching pair to `pairs` once, in no set order, until `budget` is spent.

    /// `meetings` lists for each group the groups that it meets, which may include itself. A circle looks for at most
    /// `mostPartners` circles of its own group and size, so that one heap does not use up the budget.
    void addPairsOfGroups(std::span<const Groups> meetings, std::size_t mostPartners = SIZE_MAX);
    /// Adds the pairs within one group.
    void addPairsWithin(std::uint8_t group, std::size_t mostPartners);
    /// For a circle that has moved since the sort, adds its pairs with the circles of `groups`. If those include its
    /// own group, the circle may be paired with itself.
    void addPairsWith(const Circle &circle, Groups groups);

    /// Has the processor fetch what `addPairsWith` will read for two points. It takes two stages to reach a cell's
    /// circles, so a point should be given first as `later` and then as `soon`.
    void prefetch(Vec soon, Vec later) const;

    /// The cell size of the layer with the most circles, whose cells start at the origin. A layer with only a handful
    /// of circles has no cells.
    std::optional<Vec> cellSize() const;

    std::vector<Pair> pairs;
    Budget budget;

private:
    /// The cells repeat without end, as a portal field does. That also folds a vast, sparse field into a small table.
    struct Axis {
        double cellsPerUnit = 1;
        std::int64_t count = 1; ///< A power of two.

        std::int64_t cellOf(double place) const;
        std::size_t wrapped(std::int64_t cell) const { return static_cast<std::size_t>(cell & (count - 1)); }
    };

    struct Layer {
        std::uint8_t group = 0;
        double largestRadius = 0;
        Axis across;
        Axis down;
        std::vector<Circle> members; ///< Ordered by row, and then by cell.
        /// Each cell's first index in `members`, and one more entry for the end.
        std::vector<std::uint32_t> cellStarts;

        std::uint32_t cellAt(Vec place) const;
    };

    void fill(Layer &layer, std::span<const Circle> circles, double largestRadius);
    void addPairs(const Layer &few, const Layer &many, std::size_t mostPartners);
    void addPartners(const Circle &circle, const Layer &layer, std::size_t earliest, std::size_t wanted);

    Field m_field;
    Vec m_perExtent{0, 0};
    std::vector<Layer> m_layers;
    std::size_t m_layersUsed = 0;
    std::vector<std::vector<Circle>> m_groups;
    std::vector<std::uint32_t> m_cells; ///< The cell of each circle that is being sorted.
};

} // namespace sw
