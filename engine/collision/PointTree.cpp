#include "engine/collision/PointTree.h"

namespace sw {
namespace {

constexpr std::uint32_t mostInALeaf = 10;

/// Deep enough to separate points a thousandth of a unit apart on the largest field.
constexpr int mostDepth = 64;

} // namespace

void PointTree::build(std::vector<Point> &points, Budget &budget)
{
    m_points.swap(points);
    if (!m_points.empty())
        m_indices = {m_points.front().index, m_points.back().index};
    m_nodes.clear();
    addNode(0, static_cast<std::uint32_t>(m_points.size()), 0, budget);
}

void PointTree::addNode(std::uint32_t begin, std::uint32_t end, int depth, Budget &budget)
{
    Box box;
    for (std::uint32_t i = begin; i < end; ++i)
        box.add(m_points[i].position);
    const std::size_t at = m_nodes.size();
    m_nodes.push_back({box, begin, end});
    if (end - begin <= mostInALeaf || depth == mostDepth || !budget.spend(end - begin))
        return;

    const int axis = box.size().x >= box.size().y ? 0 : 1;
    const double middle = box.centre()[axis];
    std::uint32_t split = begin;
    for (std::uint32_t i = begin; i < end; ++i) {
        const bool isLower = m_points[i].position[axis] < middle;
        std::swap(m_points[i], m_points[split]);
        split += isLower ? 1 : 0;
    }
    if (split == begin)
        return;
    addNode(begin, split, depth + 1, budget);
    m_nodes[at].upperHalf = static_cast<std::uint32_t>(m_nodes.size());
    addNode(split, end, depth + 1, budget);
}

} // namespace sw
