#include "editor/drawing/Curves.h"

#include "editor/drawing/Symmetry.h"

namespace sw {
namespace {

// A vertex counts as part of a curve if it turns by an angle between these two, in degrees. A vertex that turns less
// was put into a straight edge on purpose, so it counts as a corner.
constexpr double leastCurveTurn = 0.01;
constexpr double mostCurveTurn = 32;

/// How many tolerances an edge may stray and still count as part of a curve. A curve that has been enlarged, or was
/// drawn freehand, is coarser than the tools would make it.
constexpr double coarsestCurve = 4;

constexpr int mostPieces = 64;

Vec edgeInto(const Path &path, std::size_t point)
{
    return path.edge((point + path.points.size() - 1) % path.points.size()).span();
}

bool isOpenEnd(const Path &path, std::size_t point)
{
    return !path.enclosesArea() && (point == 0 || point + 1 == path.points.size());
}

double degreesBetween(Vec a, Vec b)
{
    return std::atan2(std::abs(cross(a, b)), dot(a, b)) / radiansPerDegree;
}

} // namespace

Vec Bezier::at(double t) const
{
    const double s = 1 - t;
    return from * (s * s * s) + leaving * (3 * s * s * t) + arriving * (3 * s * t * t) + to * (t * t * t);
}

void Bezier::appendTo(std::vector<Vec> &points, double tolerance) const
{
    const Segment chord{from, to};
    if (std::max(chord.distanceTo(leaving), chord.distanceTo(arriving)) > tolerance / 2) {
        // Wang's formula gives the number of pieces that the tolerance needs. A small curve needs more than that, or
        // its vertices would count as corners.
        const double bend = std::max(length(from - 2.0 * leaving + arriving), length(leaving - 2.0 * arriving + to));
        const double turn =
            degreesBetween(leaving - from, arriving - leaving) + degreesBetween(arriving - leaving, to - arriving);
        const double needed = std::max(std::sqrt(0.75 * bend / tolerance), 1.5 * turn / mostCurveTurn);
        const int pieces = std::min(static_cast<int>(std::ceil(needed)), mostPieces);
        for (int piece = 1; piece < pieces; ++piece)
            points.push_back(rounded(at(static_cast<double>(piece) / pieces)));
    }
    points.push_back(to);
}

double turnAt(const Path &path, std::size_t point)
{
    return isOpenEnd(path, point) ? 0 : degreesBetween(edgeInto(path, point), path.edge(point).span());
}

bool isCorner(const Path &path, std::size_t point, double tolerance)
{
    const double turn = turnAt(path, point);
    if (turn < leastCurveTurn || turn > mostCurveTurn)
        return true;
    // Estimate how far an arc with this turn would stray from the longer of the two edges.
    const double longer = std::max(length(edgeInto(path, point)), length(path.edge(point).span()));
    return longer * turn * radiansPerDegree / 8 > coarsestCurve * tolerance;
}

Bezier curveOf(const Path &path, std::size_t edge, double tolerance)
{
    const Segment chord = path.edge(edge);
    const auto handleAt = [&](std::size_t point) {
        if (isCorner(path, point, tolerance))
            return chord.span() / 3.0;
        return unit(unit(edgeInto(path, point)) + unit(path.edge(point).span())) * (length(chord.span()) / 3);
    };
    return {chord.from, chord.from + handleAt(edge), chord.to - handleAt((edge + 1) % path.points.size()), chord.to};
}

EdgeRun runAround(const Path &path, std::size_t edge, double tolerance)
{
    const std::size_t size = path.points.size();
    EdgeRun run{edge, 1};
    for (; !isCorner(path, run.first, tolerance); ++run.count) {
        if (run.count == size)
            return {(edge + size - size / 4) % size, size / 4 * 2 + 1};
        run.first = (run.first + size - 1) % size;
    }
    while (!isCorner(path, (run.first + run.count) % size, tolerance))
        ++run.count;
    return run;
}

std::vector<double> sharesAlong(const Path &path, EdgeRun run)
{
    std::vector<double> shares{0};
    for (std::size_t i = 0; i < run.count; ++i)
        shares.push_back(shares.back() + length(path.edge((run.first + i) % path.points.size()).span()));
    const double whole = std::max(shares.back(), samePlace);
    for (double &share : shares)
        share /= whole;
    return shares;
}

void carryCurves(const Path &before, Path &after, double tolerance)
{
    const std::size_t size = before.points.size();
    const auto shiftOf = [&](std::size_t point) { return after.points[point % size] - before.points[point % size]; };
    for (std::size_t edge = 0; edge < before.edgeCount(); ++edge) {
        if (!isCorner(before, edge, tolerance))
            continue;
        const EdgeRun run = runAround(before, edge, tolerance);
        const Vec first = shiftOf(edge);
        const Vec last = shiftOf(edge + run.count);
        bool isLeftBehind = first != Vec(0, 0) || last != Vec(0, 0);
        for (std::size_t i = 1; i < run.count; ++i)
            isLeftBehind = isLeftBehind && shiftOf(edge + i) == Vec(0, 0);
        if (!isLeftBehind)
            continue;
        const std::vector<double> shares = sharesAlong(before, run);
        for (std::size_t i = 1; i < run.count; ++i) {
            Vec &point = after.points[(edge + i) % size];
            point = rounded(point + glm::mix(first, last, shares[i]));
        }
    }
}

} // namespace sw
