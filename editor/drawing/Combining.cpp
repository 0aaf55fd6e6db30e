#include "editor/drawing/Combining.h"

#include "editor/drawing/Symmetry.h"
#include "engine/content/Limits.h"
#include "engine/math/Budget.h"

#include <clipper.hpp>

namespace sw {
namespace {

/// Clipper works in integers. With this many steps per unit, it keeps every digit that the drawing tools give a point.
constexpr double clipperSteps = 10 / samePlace;

/// A step in an outline that is smaller than this share of the outline's size comes from rounding, and is removed.
constexpr double roundingShare = 2.5e-7;

constexpr std::int64_t crossingSearchSteps = 20'000'000;

ClipperLib::Path ringOf(const Path &path)
{
    ClipperLib::Path ring;
    for (const Vec point : path.points)
        ring.emplace_back(std::llround(point.x * clipperSteps), std::llround(point.y * clipperSteps));
    return ring;
}

ClipperLib::Paths clipped(const ClipperLib::Paths &subject, ClipperLib::ClipType how, const ClipperLib::Paths &clip)
{
    ClipperLib::Paths result;
    ClipperLib::Clipper clipper;
    clipper.AddPaths(subject, ClipperLib::ptSubject, true);
    clipper.AddPaths(clip, ClipperLib::ptClip, true);
    clipper.Execute(how, result, ClipperLib::pftNonZero, ClipperLib::pftNonZero);
    return result;
}

ClipperLib::Paths areaOf(const Region &region)
{
    ClipperLib::Paths area;
    for (const Path &path : region) {
        if (path.enclosesArea())
            area = clipped(area, path.hole ? ClipperLib::ctDifference : ClipperLib::ctUnion, {ringOf(path)});
    }
    return area;
}

/// Whether the edges cross too often to combine. Clipper's time grows with the number of crossings, and each crossing
/// may become a vertex of the result.
bool crossesTooOften(std::span<const Region> regions)
{
    std::vector<Segment> edges;
    for (const Region &region : regions) {
        for (const Path &path : region) {
            for (std::size_t i = 0; path.enclosesArea() && i < path.edgeCount(); ++i)
                edges.push_back(path.edge(i));
        }
    }
    std::ranges::sort(edges, {}, [](const Segment &edge) { return edge.box().min.y; });
    Budget budget(crossingSearchSteps);
    std::size_t crossings = 0;
    for (std::size_t i = 0; i < edges.size(); ++i) {
        for (std::size_t j = i + 1; j < edges.size() && edges[j].box().min.y <= edges[i].box().max.y; ++j) {
            crossings += touch(edges[i], edges[j], 0) ? 1 : 0;
            // Each edge also touches the next edge of its path, so one crossing per edge is allowed for.
            if (!budget.spend(1) || crossings > edges.size() + limits::pointsPerShape)
                return true;
        }
    }
    return false;
}

} // namespace

std::optional<Region> combine(Combination how, std::span<const Region> regions)
{
    if (regions.empty() || regions.front().empty())
        return Region();
    if (crossesTooOften(regions))
        return {};
    constexpr std::array operations{ClipperLib::ctUnion, ClipperLib::ctDifference, ClipperLib::ctIntersection};
    ClipperLib::Paths area = areaOf(regions.front());
    for (const Region &region : regions.subspan(1))
        area = clipped(area, operations[static_cast<std::size_t>(how)], areaOf(region));

    // The tree lists an outline before its holes, and a hole before the islands in it.
    ClipperLib::Clipper nester(ClipperLib::ioStrictlySimple);
    nester.AddPaths(area, ClipperLib::ptSubject, true);
    ClipperLib::PolyTree tree;
    nester.Execute(ClipperLib::ctUnion, tree, ClipperLib::pftNonZero);
    // A stored wall is rounded in proportion to its size, so a cut along one of its edges would leave a tiny step.
    const double reach = length(Shape{.paths = regions.front()}.bounds().size());
    const double tolerance = std::max(reach * roundingShare * clipperSteps, std::numbers::sqrt2);
    Region result;
    Path part = regions.front().front();
    part.closed = true;
    for (const ClipperLib::PolyNode *node = tree.GetFirst(); node; node = node->GetNext()) {
        ClipperLib::Path ring;
        ClipperLib::CleanPolygon(node->Contour, ring, tolerance);
        part.hole = node->IsHole();
        part.points.clear();
        for (const ClipperLib::IntPoint &point : ring)
            part.points.push_back(rounded(Vec(point.X, point.Y) / clipperSteps));
        if (part.enclosesArea())
            result.push_back(part);
    }
    return result;
}

} // namespace sw
