#include "engine/formats/svg/Merging.h"

#include "engine/math/Budget.h"

#include <clipper.hpp>

#include <map>

namespace sw {
namespace {

/// Clipper works in whole numbers, and fastest below 2^30.
constexpr double gridSteps = 5e8;
/// Half of the widest gap that counts as a seam, where a program has rounded the coordinates of two neighbours.
constexpr double seam = 5e-4;
/// What is left of that once the outline is shrunk again, in steps. It holds together pixels that meet at a corner.
constexpr double neck = 40;
constexpr double mitreLimit = 50;
/// Steps of the budget for each point that Clipper is given, so that it gets at most 200,000.
constexpr std::int64_t pointCost = 500;
constexpr std::int64_t steps = 100'000'000;

struct Fill {
    std::size_t trace = 0;
    Box box;
    ClipperLib::Path ring;
    bool isInside = false;
};

ClipperLib::IntPoint onGrid(Vec point)
{
    return {std::llround(point.x * gridSteps), std::llround(point.y * gridSteps)};
}

/// Judged by the ends and middles of some of its edges.
bool liesInside(const Fill &inner, const Path &path, const Fill &outer, Budget &budget)
{
    if (!outer.box.grown(seam).contains(inner.box.min) || !outer.box.grown(seam).contains(inner.box.max))
        return false;
    for (std::size_t i = 0; i < path.edgeCount(); i += 1 + path.edgeCount() / 32) {
        for (const double share : {0.0, 0.5}) {
            if (!budget.spend(std::ssize(outer.ring)) ||
                ClipperLib::PointInPolygon(onGrid(path.edge(i).at(share)), outer.ring) == 0)
                return false;
        }
    }
    return true;
}

/// Sorts the fills of one colour into the sets whose boxes touch, without those that lie inside another.
std::map<std::size_t, std::vector<const Fill *>> clustersOf(std::vector<Fill> &fills, const Tracing &traces,
                                                            Budget &budget)
{
    std::ranges::stable_sort(fills, {}, [](const Fill &fill) { return fill.box.min.x; });
    std::vector<std::size_t> parents;
    for (std::size_t i = 0; i < fills.size(); ++i)
        parents.push_back(i);
    const auto rootOf = [&parents](std::size_t i) {
        while (parents[i] != i)
            i = parents[i] = parents[parents[i]];
        return i;
    };
    for (std::size_t i = 0; i < fills.size(); ++i) {
        Fill &a = fills[i];
        const Box reach = a.box.grown(2 * seam);
        for (std::size_t j = i + 1; j < fills.size() && fills[j].box.min.x <= reach.max.x && budget.spend(1); ++j) {
            Fill &b = fills[j];
            if (!reach.touches(b.box))
                continue;
            parents[rootOf(j)] = rootOf(i);
            if (!b.isInside && liesInside(b, traces[b.trace].path, a, budget))
                b.isInside = true;
            else if (!a.isInside)
                a.isInside = liesInside(a, traces[a.trace].path, b, budget);
        }
    }
    std::map<std::size_t, std::vector<const Fill *>> clusters;
    for (std::size_t i = 0; i < fills.size(); ++i) {
        if (!fills[i].isInside)
            clusters[rootOf(i)].push_back(&fills[i]);
    }
    return clusters;
}

ClipperLib::Paths grown(const ClipperLib::Paths &rings, double distance)
{
    ClipperLib::ClipperOffset offset(mitreLimit);
    offset.AddPaths(rings, ClipperLib::jtMiter, ClipperLib::etClosedPolygon);
    ClipperLib::Paths result;
    offset.Execute(result, distance);
    return result;
}

/// The outlines and holes of the union. None if no two of the fills touch.
Tracing unionOf(const std::vector<const Fill *> &fills, const Path &model, Budget &budget)
{
    ClipperLib::Paths rings;
    for (const Fill *fill : fills) {
        rings.push_back(fill->ring);
        if (!budget.spend(pointCost * std::ssize(fill->ring)))
            return {};
    }
    rings = grown(rings, seam * gridSteps);
    if (std::ranges::count_if(rings, ClipperLib::Orientation) >= std::ssize(fills))
        return {};
    Tracing traces;
    for (const ClipperLib::Path &ring : grown(rings, neck - seam * gridSteps)) {
        traces.push_back({{.colour = model.colour, .fill = model.fill}});
        for (const ClipperLib::IntPoint &point : ring)
            traces.back().add(Vec(point.X, point.Y) / gridSteps, false);
    }
    return traces;
}

} // namespace

bool mergeFills(Tracing &traces)
{
    std::map<Colour, std::vector<Fill>> byColour;
    for (std::size_t i = 0; i < traces.size(); ++i) {
        const Path &path = traces[i].path;
        if (!path.enclosesArea() || !path.fill || (path.colour && path.colour != path.fill))
            continue;
        Fill fill{i, path.bounds()};
        std::ranges::transform(path.points, std::back_inserter(fill.ring), onGrid);
        if (path.area() < 0)
            std::ranges::reverse(fill.ring);
        byColour[*path.fill].push_back(std::move(fill));
    }
    Budget budget(steps);
    std::vector<bool> merged(traces.size());
    Tracing result;
    for (auto &[colour, fills] : byColour) {
        for (const auto &[root, cluster] : clustersOf(fills, traces, budget)) {
            Tracing outlines =
                cluster.size() > 1 ? unionOf(cluster, traces[cluster.front()->trace].path, budget) : Tracing();
            for (const Fill *fill : cluster)
                merged[fill->trace] = !outlines.empty();
            std::ranges::move(outlines, std::back_inserter(result));
        }
    }
    if (budget.isSpent())
        return false;
    for (std::size_t i = 0; i < traces.size(); ++i) {
        if (!merged[i])
            result.push_back(std::move(traces[i]));
    }
    traces = std::move(result);
    return true;
}

} // namespace sw
