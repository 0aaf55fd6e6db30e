// The solid part of a shape, prepared for collision tests. Building one costs O(n log n) in its edges; a query costs
// about O(log n) for each edge that it finds.
#pragma once

#include "engine/content/Difference.h"

#include <span>

namespace sw {

class Hull
{
public:
    /// One solid path or, if holes cut the path, all the loops that bound what is left. Each outline is filled
    /// separately, so an ordinary path inside another makes no hole.
    struct Outline {
        std::size_t firstEdge = 0;
        std::size_t edgeCount = 0;
        bool filled = false;
        double winding = 0; ///< 1 if it runs clockwise on screen, -1 if anticlockwise, 0 if it has no area.
    };

    struct Edge : Segment {
        std::uint32_t outline = 0;
        bool endsALine = false; ///< The last edge of an open path: no edge starts where this one ends.
    };

    explicit Hull(const Shape &shape);

    bool isEmpty() const { return m_edges.empty(); }
    /// The bounding radius. Holes do not reduce it, since the circle method ignores holes.
    double radius() const { return m_radius; }
    /// The radius of the largest disc about the origin that the hull covers. It may be 0.
    double innerRadius() const { return m_innerRadius; }
    /// Whether the shape is the built-in circle or a copy of it. Such a hull bounces as a true circle.
    bool isRound() const { return m_isRound; }
    double perimeter() const { return m_perimeter; }
    const Box &box() const { return m_box; }
    std::span<const Vec> vertices() const { return m_vertices; }
    std::span<const Edge> edges() const { return m_edges; }
    std::span<const Outline> outlines() const { return m_outlines; }
    /// One point of each line and each loop.
    std::span<const Vec> starts() const { return m_starts; }
    /// Whether the origin lies in a hole, as in a ring.
    bool isHollow() const { return m_isHollow; }

    /// Whether a point is inside a filled outline, by the non-zero rule.
    bool contains(Vec point, Budget &budget) const;
    bool contains(Vec point) const;

    /// The point of the edges nearest to `point`. The hull must not be empty.
    Vec nearestPoint(Vec point) const;

    /// Calls `accept` in order for every edge that touches `box`, and perhaps for others. It stops when `accept`
    /// returns true or the budget is spent.
    template <class Accept>
    bool anyEdgeNear(const Box &box, Budget &budget, Accept accept) const
    {
        for (std::size_t at = 0; at < m_nodes.size();) {
            const Node &node = m_nodes[at];
            if (!node.box.touches(box)) {
                at = node.next;
                continue;
            }
            if (!budget.spend(1 + static_cast<std::int64_t>(node.edgeCount)))
                return false;
            for (std::size_t i = node.firstEdge; i < node.firstEdge + node.edgeCount; ++i) {
                if (accept(m_edges[i]))
                    return true;
            }
            ++at;
        }
        return false;
    }

    template <class Accept>
    bool anyEdgeNear(const Box &box, Accept accept) const
    {
        Budget endless = Budget::endless();
        return anyEdgeNear(box, endless, accept);
    }

    template <class Visit>
    void forEachEdgeNear(const Box &box, Budget &budget, Visit visit) const
    {
        anyEdgeNear(box, budget, [&visit](const Edge &edge) {
            visit(edge);
            return false;
        });
    }

private:
    /// A tree of boxes over runs of edges, stored depth first. Only leaves have edges.
    struct Node {
        Box box;
        std::size_t firstEdge = 0;
        std::size_t edgeCount = 0;
        std::size_t next = 0; ///< The first node that is not below this one.
    };

    void addOutline(const Path &path);
    void addOutline(const std::vector<Loop> &loops);
    void addEdges(const Path &path);
    void addNodes(std::size_t firstEdge, std::size_t edgeCount);

    std::vector<Vec> m_vertices;
    std::vector<Vec> m_starts;
    std::vector<Edge> m_edges;
    std::vector<Outline> m_outlines;
    std::vector<Node> m_nodes;
    Box m_box;
    double m_radius = 0;
    double m_innerRadius = 0;
    double m_perimeter = 0;
    bool m_isRound = false;
    bool m_isHollow = false;
};

} // namespace sw
