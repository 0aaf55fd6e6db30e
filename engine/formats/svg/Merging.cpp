#include "engine/formats/svg/Merging.h"

#include "engine/math/Budget.h"

#include <clipper.hpp>

#include <functional>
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
    const Trace *trace = nullptr;
    Box box;
    ClipperLib::Path ring;
    bool staysApart = false;
    /// The layer of the topmost fill of another colour that it lies on. A window on a hull does not touch a fin that
    /// passes under the hull.
    std::optional<std::size_t> ground;
};

ClipperLib::IntPoint onGrid(Vec point)
{
    return {std::llround(point.x * gridSteps), std::llround(point.y * gridSteps)};
}

/// Judged by the ends and middles of some of its edges.
bool liesInside(const Fill &inner, const Fill &outer, Budget &budget)
{
    const Path &path = inner.trace->path;
    if (!outer.box.grown(seam).encloses(inner.box))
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

/// Visits the indices of each two fills whose boxes touch. They must be sorted by their left edges.
void forEachPair(const std::vector<Fill> &fills, Budget &budget,
                 const std::function<void(std::size_t, std::size_t)> &visit)
{
    for (std::size_t i = 0; i < fills.size(); ++i) {
        const Box reach = fills[i].box.grown(2 * seam);
        for (std::size_t j = i + 1; j < fills.size() && fills[j].box.min.x <= reach.max.x && budget.spend(1); ++j) {
            if (reach.touches(fills[j].box))
                visit(i, j);
        }
    }
}

void noteWhetherInside(Fill &inner, const Fill &outer, Budget &budget)
{
    if (inner.trace->path.fill == outer.trace->path.fill)
        inner.staysApart = inner.staysApart || (!outer.staysApart && liesInside(inner, outer, budget));
    else if (outer.trace->layer < inner.trace->layer && inner.ground < outer.trace->layer &&
             liesInside(inner, outer, budget))
        inner.ground = outer.trace->layer;
}

/// The sets of fills that have one colour and one ground, and whose boxes touch.
std::map<std::size_t, std::vector<const Fill *>> clustersOf(std::vector<Fill> &fills, Budget &budget)
{
    std::ranges::sort(fills, {}, [](const Fill &fill) { return fill.box.min.x; });
    forEachPair(fills, budget, [&](std::size_t i, std::size_t j) {
        noteWhetherInside(fills[j], fills[i], budget);
        noteWhetherInside(fills[i], fills[j], budget);
    });
    std::vector<std::size_t> parents;
    for (std::size_t i = 0; i < fills.size(); ++i)
        parents.push_back(i);
    const auto rootOf = [&parents](std::size_t i) {
        while (parents[i] != i)
            i = parents[i] = parents[parents[i]];
        return i;
    };
    forEachPair(fills, budget, [&](std::size_t i, std::size_t j) {
        if (fills[i].trace->path.fill == fills[j].trace->path.fill && fills[i].ground == fills[j].ground)
            parents[rootOf(j)] = rootOf(i);
    });
    std::map<std::size_t, std::vector<const Fill *>> clusters;
    for (std::size_t i = 0; i < fills.size(); ++i) {
        if (!fills[i].staysApart)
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
Tracing unionOf(const std::vector<const Fill *> &fills, Budget &budget)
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
    const Trace &lowest = *std::ranges::min(fills, {}, [](const Fill *fill) { return fill->trace->layer; })->trace;
    Tracing traces;
    for (const ClipperLib::Path &ring : grown(rings, neck - seam * gridSteps)) {
        traces.push_back({.path = {.colour = lowest.path.colour, .fill = lowest.path.fill}, .layer = lowest.layer});
        for (const ClipperLib::IntPoint &point : ring)
            traces.back().add(Vec(point.X, point.Y) / gridSteps, false);
    }
    return traces;
}

} // namespace

bool mergeFills(Tracing &traces)
{
    std::vector<Fill> fills;
    for (const Trace &trace : traces) {
        const Path &path = trace.path;
        if (!path.enclosesArea() || !path.fill)
            continue;
        Fill fill{.trace = &trace, .box = path.bounds(), .staysApart = path.colour && path.colour != path.fill};
        std::ranges::transform(path.points, std::back_inserter(fill.ring), onGrid);
        if (path.area() < 0)
            std::ranges::reverse(fill.ring);
        fills.push_back(std::move(fill));
    }
    Budget budget(steps);
    std::vector<bool> merged(traces.size());
    Tracing result;
    for (const auto &[root, cluster] : clustersOf(fills, budget)) {
        Tracing outlines = cluster.size() > 1 ? unionOf(cluster, budget) : Tracing();
        for (const Fill *fill : cluster)
            merged[fill->trace - traces.data()] = !outlines.empty();
        std::ranges::move(outlines, std::back_inserter(result));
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
