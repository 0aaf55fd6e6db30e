#include "editor/shapes/Flaws.h"

#include "engine/collision/Hull.h"

namespace sw {
namespace {

/// Each reversal shortens the path, so untangling ends. This bounds the wait for a scribble of thousands of points.
constexpr int mostReversals = 300;

struct Crossing {
    std::size_t first; ///< Edges.
    std::size_t second;
    Vec point;
};

/// Edges that only touch or share an end do not count.
bool passThrough(const Segment &a, const Segment &b)
{
    const auto straddles = [](const Segment &line, const Segment &other) {
        return cross(line.span(), other.from - line.from) * cross(line.span(), other.to - line.from) < -1e-24;
    };
    return straddles(a, b) && straddles(b, a);
}

std::vector<Crossing> crossingsOf(const Path &path, std::size_t most, Budget &budget)
{
    std::vector<Crossing> crossings;
    const Hull hull(Shape{.paths = {path}});
    for (std::size_t i = 0; i < hull.edges().size() && crossings.size() < most; ++i) {
        const Segment &edge = hull.edges()[i];
        hull.anyEdgeNear(edge.box(), budget, [&](const Hull::Edge &other) {
            const auto index = static_cast<std::size_t>(&other - hull.edges().data());
            if (index > i && passThrough(edge, other))
                crossings.push_back({i, index, edge.at(meetingFraction(edge, other))});
            return crossings.size() >= most;
        });
    }
    return crossings;
}

} // namespace

Flaws flawsOf(const Shape &shape)
{
    Flaws flaws;
    Budget budget;
    for (const Path &path : shape.paths) {
        for (const Crossing &crossing : crossingsOf(path, Flaws::mostCrossings - flaws.crossings.size(), budget))
            flaws.crossings.push_back(crossing.point);
        for (std::size_t i = 0; i < path.edgeCount(); ++i) {
            if (path.edge(i).from == path.edge(i).to)
                flaws.duplicates.push_back(path.points[i]);
        }
    }
    return flaws;
}

void mendFlaws(Shape &shape)
{
    Budget budget(20 * Budget::usual);
    for (Path &path : shape.paths) {
        std::vector<Vec> &points = path.points;
        points.erase(std::unique(points.begin(), points.end()), points.end());
        if (path.closed && points.size() > 2 && points.front() == points.back())
            points.pop_back();
        if (points.size() == 1)
            points.push_back(points.front()); // A dot needs both of its ends.
        for (int reversal = 0; reversal < mostReversals; ++reversal) {
            const std::vector<Crossing> crossing = crossingsOf(path, 1, budget);
            if (crossing.empty())
                break;
            std::ranges::reverse(
                std::span(points).subspan(crossing[0].first + 1, crossing[0].second - crossing[0].first));
        }
    }
}

} // namespace sw
