#include "engine/formats/tracing/Area.h"

#include <clipper.hpp>

namespace sw {
namespace {

namespace Clip = ClipperLib;

/// Grid steps in one unit. Clipper works in integers, and is fastest below 2^30.
constexpr double gridSteps = 5e8;
/// A union is made this much larger or smaller than its parts, so that pixels that meet at a corner either join or stay
/// apart.
constexpr double neck = 40 / gridSteps;
constexpr double mitreLimit = 50;
constexpr double strokeMitreLimit = 4; ///< SVG's default.
constexpr double arcError = 1e-4;
/// The budget's cost for each point that Clipper is given or returns.
constexpr std::int64_t pointCost = 50;
/// Clipper also intersects the covers with each other, so only this many are subtracted at once.
constexpr std::size_t coversAtOnce = 64;

/// Converts to Clipper's coordinates and back. Clipper sweeps a horizontal line over the paths, and at every step
/// visits all the edges that cross it. So a wide subject, such as a row of letters, is rotated by 90 degrees.
class ClipperGrid
{
public:
    ClipperGrid(std::span<const Path> subject, Budget &budget) : m_budget(budget)
    {
        const Vec size = boxOf(subject).size();
        m_isTurned = size.x > 2 * size.y;
    }

    Clip::Paths ringsOf(std::span<const Path> paths) const
    {
        Clip::Paths rings;
        for (const Path &path : paths) {
            if (!m_budget.spend(pointCost * std::ssize(path.points)))
                return {};
            Clip::Path &ring = rings.emplace_back();
            for (const Vec point : path.points) {
                const Vec steps = (m_isTurned ? Vec(-point.y, point.x) : point) * gridSteps;
                ring.emplace_back(std::llround(steps.x), std::llround(steps.y));
            }
        }
        return rings;
    }

    Area areaOf(const Clip::Paths &rings) const
    {
        Area area;
        for (const Clip::Path &ring : rings) {
            if (!m_budget.spend(pointCost * std::ssize(ring)))
                return {};
            Path &loop = area.emplace_back();
            for (const Clip::IntPoint &point : ring)
                loop.points.push_back((m_isTurned ? Vec(point.Y, -point.X) : Vec(point.X, point.Y)) / gridSteps);
        }
        return area;
    }

private:
    Budget &m_budget;
    bool m_isTurned = false;
};

} // namespace

Box boxOf(std::span<const Path> paths)
{
    Box box;
    for (const Path &path : paths)
        box.add(path.bounds());
    return box;
}

double lengthOf(std::span<const Path> paths)
{
    double sum = 0;
    for (const Path &path : paths)
        sum += path.length();
    return sum;
}

double sizeOf(const Area &area)
{
    double sum = 0;
    for (const Path &loop : area)
        sum += loop.area();
    return sum;
}

bool isBoxRound(const Area &area, const Box &box)
{
    if (area.size() != 1 || area.front().points.size() != 4)
        return false;
    const Box own = boxOf(area);
    return sizeOf(area) >= own.size().x * own.size().y * (1 - 1e-9) && own.encloses(box);
}

Area areaOf(const Box &box)
{
    // The page may be vastly larger than what is drawn on it.
    const Box near = box.intersected(shapeSquare.grown(1));
    return {{{near.min, {near.max.x, near.min.y}, near.max, {near.min.x, near.max.y}}}};
}

Area areaInside(std::span<const Path> paths, Qt::FillRule rule, Budget &budget)
{
    const ClipperGrid grid(paths, budget);
    Clip::Clipper clipper;
    clipper.AddPaths(grid.ringsOf(paths), Clip::ptSubject, true);
    Clip::Paths rings;
    clipper.Execute(Clip::ctUnion, rings, rule == Qt::OddEvenFill ? Clip::pftEvenOdd : Clip::pftNonZero);
    return grid.areaOf(rings);
}

Area areaAlong(const Path &line, const StrokeStyle &style, Budget &budget)
{
    Clip::JoinType join = style.join == Qt::BevelJoin ? Clip::jtSquare : Clip::jtMiter;
    // Clipper takes a dot's shape from the join style, and not from the cap.
    if (style.join == Qt::RoundJoin || (style.cap == Qt::RoundCap && line.points.size() < 3))
        join = Clip::jtRound;
    Clip::EndType end = line.closed ? Clip::etClosedLine : Clip::etOpenButt;
    if (!line.closed && style.cap != Qt::FlatCap)
        end = style.cap == Qt::RoundCap ? Clip::etOpenRound : Clip::etOpenSquare;
    const ClipperGrid grid({&line, 1}, budget);
    Clip::ClipperOffset offset(strokeMitreLimit, arcError * std::max(style.width, 1.0) * gridSteps);
    // Every stretch of a wide stroke may cross every other.
    if (budget.spend(std::ssize(line.points) * std::ssize(line.points) * 4))
        offset.AddPaths(grid.ringsOf({&line, 1}), join, end);
    Clip::Paths rings;
    offset.Execute(rings, style.width / 2 * gridSteps);
    return grid.areaOf(rings);
}

Area intersection(const Area &area, const Area &clip, Budget &budget)
{
    if (isBoxRound(clip, boxOf(area)))
        return area;
    const ClipperGrid grid(area, budget);
    Clip::Clipper clipper;
    clipper.AddPaths(grid.ringsOf(area), Clip::ptSubject, true);
    clipper.AddPaths(grid.ringsOf(clip), Clip::ptClip, true);
    Clip::Paths rings;
    clipper.Execute(Clip::ctIntersection, rings, Clip::pftNonZero);
    return grid.areaOf(rings);
}

Area difference(Area area, std::span<const Area *const> covers, Budget &budget)
{
    const ClipperGrid grid(area, budget);
    const double before = sizeOf(area);
    for (std::size_t first = 0; first < covers.size() && !area.empty(); first += coversAtOnce) {
        Clip::Clipper clipper;
        clipper.AddPaths(grid.ringsOf(area), Clip::ptSubject, true);
        for (const Area *cover : covers.subspan(first, std::min(coversAtOnce, covers.size() - first)))
            clipper.AddPaths(grid.ringsOf(*cover), Clip::ptClip, true);
        Clip::Paths rings;
        clipper.Execute(Clip::ctDifference, rings, Clip::pftNonZero);
        area = grid.areaOf(rings);
    }
    if (sizeOf(area) > before * (1 - 1e-9))
        return area;
    // Shrink and regrow to remove slivers. Regrowing can extend a sharp corner where a short edge has vanished, so the
    // result is clipped to the area.
    return intersection(grownBy(grownBy(area, -seam, budget), 2 * seam, budget), area, budget);
}

Area unionOf(const Area &loops, Pinch pinch, Budget &budget)
{
    if (loops.size() < 2)
        return loops;
    const Area joined = grownBy(loops, seam, budget);
    if (pinch == Pinch::Holds)
        return grownBy(joined, neck - seam, budget);
    return grownBy(grownBy(joined, -2 * seam, budget), seam - neck, budget);
}

Area grownBy(const Area &area, double distance, Budget &budget)
{
    const ClipperGrid grid(area, budget);
    Clip::ClipperOffset offset(mitreLimit);
    offset.AddPaths(grid.ringsOf(area), Clip::jtMiter, Clip::etClosedPolygon);
    Clip::Paths rings;
    offset.Execute(rings, distance * gridSteps);
    return grid.areaOf(rings);
}

Path polygonOf(const Area &area)
{
    if (area.size() == 1)
        return area.front();
    Path polygon;
    for (const Path &loop : area) {
        polygon.points.insert(polygon.points.end(), loop.points.begin(), loop.points.end());
        polygon.points.push_back(loop.points.front());
        polygon.points.push_back(area.front().points.front());
    }
    return polygon;
}

} // namespace sw
