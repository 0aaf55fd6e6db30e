#include "editor/shapes/Flaws.h"

#include "editor/handles/Viewport.h"
#include "engine/collision/Hull.h"
#include "engine/content/Limits.h"

#include <map>
#include <set>

namespace sw {
namespace {

/// Edges that come this near touch. It is above the rounding of `tidy`, and far below a pixel.
constexpr double hair = 1e-8;

/// Bounds the wait for a scribble of thousands of points.
constexpr std::size_t mostMended = 200'000;

/// A point of one edge that another edge has too.
struct Crossing {
    std::size_t edge;
    Vec point;
};

void dropDuplicates(Path &path)
{
    std::vector<Vec> &points = path.points;
    points.erase(std::unique(points.begin(), points.end()), points.end());
    if (path.closed && points.size() > 2 && points.front() == points.back())
        points.pop_back();
    if (points.size() == 1)
        points.push_back(points.front()); // A dot needs both of its ends.
}

/// The ends of each that lie on the other or, failing that, the point where they pass through each other.
std::vector<Vec> commonPoints(const Segment &a, const Segment &b)
{
    std::vector<Vec> points;
    for (const auto &[edge, end] :
         {std::pair(a, b.from), std::pair(a, b.to), std::pair(b, a.from), std::pair(b, a.to)}) {
        if (edge.distanceTo(end) < hair && std::ranges::count(points, end) == 0)
            points.push_back(end);
    }
    if (points.empty() && touch(a, b, 0))
        points.push_back(a.at(meetingFraction(a, b)));
    return points;
}

/// Each comes twice in a row, once for either edge. The path must have no duplicates.
std::vector<Crossing> crossingsOf(const Path &path, std::size_t most, Budget &budget)
{
    std::vector<Crossing> crossings;
    const Hull hull(Shape{.paths = {path}});
    const std::span<const Hull::Edge> edges = path.enclosesArea() ? hull.edges() : std::span<const Hull::Edge>();
    for (std::size_t i = 0; i < edges.size() && crossings.size() < 2 * most; ++i) {
        hull.forEachEdgeNear(edges[i].box().grown(hair), budget, [&](const Hull::Edge &other) {
            const auto j = static_cast<std::size_t>(&other - edges.data());
            for (const Vec point : j > i ? commonPoints(edges[i], other) : std::vector<Vec>()) {
                const bool isTheirCorner =
                    (j == i + 1 && point == other.from) || (i == 0 && j + 1 == edges.size() && point == other.to);
                if (!isTheirCorner)
                    crossings.insert(crossings.end(), {{i, point}, {j, point}});
            }
        });
    }
    return crossings;
}

using Node = std::pair<double, double>;
using Graph = std::map<Node, std::set<Node>>;

Vec pointOf(const Node &node)
{
    return {node.first, node.second};
}

/// The path's edges, cut wherever they meet.
Graph graphOf(const Path &path, const std::vector<Crossing> &crossings)
{
    std::vector<std::vector<Vec>> stops(path.edgeCount());
    for (const Crossing &crossing : crossings)
        stops[crossing.edge].push_back(crossing.point);
    Graph graph;
    // Where three edges meet, each pair has worked out a slightly different point.
    const auto nodeAt = [&graph](Vec point) {
        for (auto near = graph.lower_bound({point.x - hair, -infinity});
             near != graph.end() && near->first.first < point.x + hair; ++near) {
            if (std::abs(near->first.second - point.y) < hair)
                return near->first;
        }
        return graph.try_emplace({point.x, point.y}).first->first;
    };
    for (std::size_t i = 0; i < stops.size(); ++i) {
        const Segment edge = path.edge(i);
        stops[i].push_back(edge.to);
        std::ranges::sort(stops[i], {}, [&edge](Vec point) { return edge.nearestFraction(point); });
        Node last = nodeAt(edge.from);
        for (const Vec point : stops[i]) {
            if (const Node next = nodeAt(point); next != last) {
                graph[last].insert(next);
                graph[next].insert(std::exchange(last, next));
            }
        }
    }
    return graph;
}

/// Walks round the outside, clockwise on screen, and cuts a loop off wherever the walk comes back to itself.
std::vector<std::vector<Vec>> outerLoops(const Graph &graph)
{
    const auto nextAfter = [&graph](Vec back, const Node &at) {
        return std::ranges::min(graph.at(at), {}, [&](const Node &next) {
            const Vec way = pointOf(next) - pointOf(at);
            const double turn = std::atan2(cross(back, way), dot(back, way));
            return turn > 0 ? turn : turn + 7; // More than a full turn, so that going back comes last.
        });
    };
    std::vector<std::vector<Vec>> loops;
    const Node leftmost = graph.begin()->first;
    const std::pair first(leftmost, nextAfter({-1, 0}, leftmost));
    std::vector<Vec> walk{pointOf(leftmost)};
    for (auto [from, to] = first; walk.size() <= graph.size();) {
        const auto earlier = std::ranges::find(walk, pointOf(to));
        if (walk.end() - earlier > 2)
            loops.emplace_back(earlier, walk.end());
        walk.erase(earlier, walk.end());
        walk.push_back(pointOf(to));
        from = std::exchange(to, nextAfter(pointOf(from) - pointOf(to), to));
        if (std::pair(from, to) == first)
            break;
    }
    return loops;
}

/// Without the points that only mark where something crossed a straight edge.
std::vector<Vec> cornersOf(const std::vector<Vec> &loop)
{
    std::vector<Vec> corners;
    for (std::size_t i = 0; i < loop.size(); ++i) {
        const Segment shortcut{loop[(i + loop.size() - 1) % loop.size()], loop[(i + 1) % loop.size()]};
        if (shortcut.distanceTo(loop[i]) >= hair)
            corners.emplace_back(tidy(loop[i].x), tidy(loop[i].y));
    }
    return corners;
}

std::vector<Path> outerOutline(const Path &path, Budget &budget)
{
    const std::vector<Crossing> crossings = crossingsOf(path, mostMended, budget);
    if (crossings.empty() || crossings.size() >= 2 * mostMended || budget.isSpent())
        return {path};
    std::vector<Path> outline;
    Path part = path;
    for (const std::vector<Vec> &loop : outerLoops(graphOf(path, crossings))) {
        part.points = cornersOf(loop);
        if (part.enclosesArea())
            outline.push_back(part);
    }
    // A path that encloses nothing becomes an open line.
    part.points = path.points;
    part.closed = false;
    return outline.empty() ? std::vector{part} : outline;
}

} // namespace

Flaws flawsOf(const Shape &shape)
{
    Flaws flaws;
    Budget budget;
    for (Path path : shape.paths) {
        for (std::size_t i = 0; i < path.edgeCount(); ++i) {
            if (path.edge(i).from == path.edge(i).to)
                flaws.duplicates.push_back(path.points[i]);
        }
        dropDuplicates(path);
        for (const Crossing &crossing : crossingsOf(path, Flaws::mostCrossings - flaws.crossings.size(), budget)) {
            if (flaws.crossings.size() < Flaws::mostCrossings &&
                std::ranges::count(flaws.crossings, crossing.point) == 0)
                flaws.crossings.push_back(crossing.point);
        }
    }
    return flaws;
}

void mendFlaws(Shape &shape)
{
    Budget budget(20 * Budget::usual);
    Shape mended;
    for (Path &path : shape.paths) {
        dropDuplicates(path);
        std::ranges::move(outerOutline(path, budget), std::back_inserter(mended.paths));
    }
    if (mended.pointCount() <= limits::pointsPerShape)
        shape.paths = std::move(mended.paths);
}

} // namespace sw
