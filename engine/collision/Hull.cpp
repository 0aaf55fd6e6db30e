#include "engine/collision/Hull.h"

#include "engine/content/BuiltInShapes.h"
#include "engine/content/Holes.h"

namespace sw {
namespace {

/// Up to this many edges are quicker to try than to sort into boxes.
constexpr std::size_t edgesPerLeaf = 8;

/// A copy of the circle may have had its points rounded by this much.
constexpr double roundnessTolerance = 1e-3;

} // namespace

Hull::Hull(const Shape &shape)
{
    for (const auto &[path, rest] : cutHoles(shape.paths)) {
        if (!path->solid || path->points.size() < 2)
            continue;
        for (const Vec point : path->points)
            m_radius = std::max(m_radius, length(point));
        if (rest)
            addOutline(rest->loops);
        else
            addOutline(*path);
    }
    if (isEmpty())
        return;
    addNodes(0, m_edges.size());
    m_innerRadius = contains({0, 0}) ? length(nearestPoint({0, 0})) : 0;
    m_isHollow = m_innerRadius == 0 && std::ranges::any_of(shape.paths, [](const Path &path) {
                     return path.isHole() && path.encloses({0, 0});
                 });
    m_isRound = m_innerRadius > 0 && std::ranges::equal(m_vertices, circlePoints(), [](Vec own, Vec circle) {
                    return length(own - circle) < roundnessTolerance;
                });
}

void Hull::addOutline(const Path &path)
{
    Outline outline{m_edges.size(), path.edgeCount(), path.enclosesArea()};
    addEdges(path);
    if (const double area = path.area(); outline.filled && area != 0)
        outline.winding = area > 0 ? 1 : -1;
    m_outlines.push_back(outline);
}

void Hull::addOutline(const std::vector<Loop> &loops)
{
    const std::size_t firstEdge = m_edges.size();
    for (const Loop &loop : loops)
        addEdges({loop});
    if (!loops.empty())
        m_outlines.push_back({firstEdge, m_edges.size() - firstEdge, true, 1});
}

/// The edges belong to the outline that is added next.
void Hull::addEdges(const Path &path)
{
    for (std::size_t i = 0; i < path.edgeCount(); ++i)
        m_edges.push_back({path.edge(i), static_cast<std::uint32_t>(m_outlines.size())});
    m_edges.back().endsALine = !path.enclosesArea();
    m_perimeter += path.length();
    m_starts.push_back(path.points.front());
    for (const Vec point : path.points) {
        m_vertices.push_back(point);
        m_box.add(point);
    }
}

void Hull::addNodes(std::size_t firstEdge, std::size_t edgeCount)
{
    const bool leaf = edgeCount <= edgesPerLeaf;
    Node node{{}, firstEdge, leaf ? edgeCount : 0};
    for (const Edge &edge : edges().subspan(firstEdge, edgeCount))
        node.box.add(edge.box());
    const std::size_t index = m_nodes.size();
    m_nodes.push_back(node);
    if (!leaf) {
        addNodes(firstEdge, edgeCount / 2);
        addNodes(firstEdge + edgeCount / 2, edgeCount - edgeCount / 2);
    }
    m_nodes[index].next = m_nodes.size();
}

bool Hull::contains(Vec point) const
{
    Budget endless = Budget::endless();
    return contains(point, endless);
}

bool Hull::contains(Vec point, Budget &budget) const
{
    if (!m_box.contains(point))
        return false;
    // Count the edges that cross a ray to the right. The edges are visited one outline after another.
    std::size_t outline = 0;
    int winding = 0;
    anyEdgeNear({point, {infinity, point.y}}, budget, [&](const Edge &edge) {
        if (edge.outline != outline && winding != 0)
            return true;
        outline = edge.outline;
        const bool downwards = edge.to.y > point.y;
        if (m_outlines[outline].filled && (edge.from.y > point.y) != downwards &&
            (cross(edge.span(), point - edge.from) > 0) == downwards)
            winding += downwards ? 1 : -1;
        return false;
    });
    return winding != 0;
}

Vec Hull::nearestPoint(Vec point) const
{
    Vec nearest = m_vertices.front();
    for (const Edge &edge : m_edges) {
        const Vec candidate = edge.nearestPoint(point);
        if (lengthSquared(candidate - point) < lengthSquared(nearest - point))
            nearest = candidate;
    }
    return nearest;
}

} // namespace sw
