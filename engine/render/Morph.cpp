#include "engine/render/Morph.h"

#include <algorithm>

namespace sw {
namespace {

/// Walks along a path from its start to its end. A closed path ends back at its start.
class Walk
{
public:
    explicit Walk(const Path &path) : m_path(path), m_length(path.length()) { measureEdge(); }

    bool isOver() const { return m_edge >= m_path.edgeCount(); }
    /// The share of the whole length at which the present edge ends.
    double nextCorner() const { return isOver() ? infinity : m_end; }

    /// The share must not be past the next corner.
    Vec pointAt(double share) const
    {
        const Segment edge = m_path.edge(std::min(m_edge, m_path.edgeCount() - 1));
        return edge.at(isOver() || m_end <= m_start ? 1 : (share - m_start) / (m_end - m_start));
    }

    void turnCorner()
    {
        ++m_edge;
        m_start = m_end;
        measureEdge();
    }

private:
    void measureEdge()
    {
        if (!isOver())
            m_end = m_length > 0 ? m_start + length(m_path.edge(m_edge).span()) / m_length : 1;
    }

    const Path &m_path;
    double m_length;
    std::size_t m_edge = 0;
    double m_start = 0;
    double m_end = 0;
};

/// Gives `path` the same direction as `other`, and the nearest starting point, so that a blend of the two does not
/// twist.
void alignWith(Path &path, const Path &other)
{
    const Vec start = other.points.front() - other.bounds().centre() + path.bounds().centre();
    const auto distance = [start](Vec point) { return lengthSquared(point - start); };
    if (!path.enclosesArea()) {
        if (distance(path.points.back()) < distance(path.points.front()))
            std::ranges::reverse(path.points);
        return;
    }
    if (path.area() * other.area() < 0)
        std::ranges::reverse(path.points);
    std::ranges::rotate(path.points, std::ranges::min_element(path.points, {}, distance));
}

std::vector<Vec> pointsBetween(const Path &from, Path to, double share)
{
    std::vector<Vec> points;
    const auto add = [&](Vec first, Vec last) { points.push_back(first + (last - first) * share); };
    if (from.points.size() == to.points.size() && from.enclosesArea() == to.enclosesArea()) {
        for (std::size_t i = 0; i < from.points.size(); ++i)
            add(from.points[i], to.points[i]);
        return points;
    }
    alignWith(to, from);
    add(from.points.front(), to.points.front());
    for (Walk first(from), last(to); !first.isOver() || !last.isOver();) {
        const double along = std::min(first.nextCorner(), last.nextCorner());
        add(first.pointAt(along), last.pointAt(along));
        (first.nextCorner() == along ? first : last).turnCorner();
    }
    return points;
}

std::optional<Colour> colourBetween(std::optional<Colour> from, std::optional<Colour> to, double share, Colour usual)
{
    return from || to ? std::optional(mixColours(from.value_or(usual), to.value_or(usual), share)) : std::nullopt;
}

} // namespace

std::vector<Path> morph(std::span<const Path> from, std::span<const Path> to, double share, Colour line, Colour fill)
{
    const std::size_t pairs = std::min(from.size(), to.size());
    std::vector<Path> paths;
    for (std::size_t i = 0; i < pairs; ++i) {
        paths.push_back({.points = pointsBetween(from[i], to[i], share),
                         .closed = from[i].enclosesArea() && to[i].enclosesArea(),
                         .colour = colourBetween(from[i].colour, to[i].colour, share, line),
                         .fill = colourBetween(from[i].fill, to[i].fill, share, fill),
                         .hole = (share < 0.5 ? from : to)[i].hole,
                         .width = from[i].width + (to[i].width - from[i].width) * share});
    }
    const bool comes = to.size() > pairs;
    const double faded = comes ? 1 - share : share;
    for (Path path : (comes ? to : from).subspan(pairs)) {
        if (path.isHole()) {
            // A hole has no colour to fade, so it shrinks to a point instead.
            const Vec centre = path.bounds().centre();
            for (Vec &point : path.points)
                point += (centre - point) * faded;
        } else {
            path.colour = mixColours(path.colour.value_or(line), path.colour.value_or(line) & 0xffffff, faded);
            path.fill = mixColours(path.fill.value_or(fill), path.fill.value_or(fill) & 0xffffff, faded);
        }
        paths.push_back(std::move(path));
    }
    return paths;
}

} // namespace sw
