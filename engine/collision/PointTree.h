// Finds the nearest of many points. Building it costs O(n log n), and a search about O(log n).
#pragma once

#include "engine/content/Field.h"
#include "engine/math/Budget.h"

#include <array>
#include <optional>
#include <span>
#include <vector>

namespace sw {

/// A k-d tree that halves the longer side of each box. It has the same layout with every standard library, so it uses
/// up a budget at the same point on every machine.
class PointTree
{
public:
    struct Point {
        Vec position;
        std::uint32_t index = 0; ///< The caller's index for this point.
    };

    struct Nearest {
        double distanceSquared = infinity;
        std::optional<std::uint32_t> index;
    };

    /// Takes the points, whose indices must be in rising order. `points` gets the tree's old vector, for reuse.
    void build(std::vector<Point> &points, Budget &budget);

    /// The points, in an order that mostly keeps neighbours together.
    std::span<const Point> points() const { return m_points; }
    /// The lowest and the highest index of any point.
    std::pair<std::uint32_t, std::uint32_t> indices() const { return m_indices; }

    /// Replaces `best` with any nearer point whose index `accept` takes. The search ends early if the budget is spent.
    template <class Accept>
    void search(Vec from, const Field &field, Nearest &best, Budget &budget, Accept accept) const
    {
        if (m_points.empty())
            return;
        const auto searchFrom = [&](Vec image) {
            searchNode(0, distanceSquared(0, image), image, best, budget, accept);
        };
        if (field.wrap == Wrap::Classic) {
            searchFrom(from);
            return;
        }
        // Through a portal, the nearest copy of a point is at most half the field away.
        const Box &all = m_nodes.front().box;
        const Vec nearestImage = all.centre() - field.offset(from, all.centre());
        searchFrom(nearestImage);
        const Vec towards(std::copysign(field.extent.x, all.centre().x - nearestImage.x),
                          std::copysign(field.extent.y, all.centre().y - nearestImage.y));
        for (const Vec shift : {Vec(towards.x, 0), Vec(0, towards.y), towards})
            searchFrom(nearestImage + shift);
    }

private:
    /// Nodes are stored depth first, so the lower half follows its parent.
    struct Node {
        Box box;
        std::uint32_t begin = 0;
        std::uint32_t end = 0;
        std::uint32_t upperHalf = 0; ///< 0 for a leaf.
    };

    void addNode(std::uint32_t begin, std::uint32_t end, int depth, Budget &budget);

    double distanceSquared(std::uint32_t node, Vec from) const
    {
        // This is `Box::nearestTo`, without its branches.
        const Box &box = m_nodes[node].box;
        return lengthSquared(glm::min(glm::max(from, box.min), box.max) - from);
    }

    /// `least` is the node's `distanceSquared`.
    template <class Accept>
    void searchNode(std::uint32_t at, double least, Vec from, Nearest &best, Budget &budget, const Accept &accept) const
    {
        if (least >= best.distanceSquared || !budget.spend(2))
            return;
        const Node &node = m_nodes[at];
        if (node.upperHalf != 0) {
            const std::array halves{at + 1, node.upperHalf};
            const std::array distances{distanceSquared(halves[0], from), distanceSquared(halves[1], from)};
            const std::size_t nearer = distances[0] <= distances[1] ? 0 : 1;
            searchNode(halves[nearer], distances[nearer], from, best, budget, accept);
            if (distances[1 - nearer] < best.distanceSquared)
                searchNode(halves[1 - nearer], distances[1 - nearer], from, best, budget, accept);
            return;
        }
        // Any number of coinciding points share one leaf. The loop stops at the first of them that is accepted.
        std::uint32_t i = node.begin;
        for (; i < node.end && best.distanceSquared > least; ++i) {
            const double squared = lengthSquared(m_points[i].position - from);
            if (squared < best.distanceSquared && accept(m_points[i].index))
                best = {squared, m_points[i].index};
        }
        budget.spend(i - node.begin);
    }

    std::vector<Point> m_points;
    std::pair<std::uint32_t, std::uint32_t> m_indices;
    std::vector<Node> m_nodes;
};

} // namespace sw
