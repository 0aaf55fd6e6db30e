#include "editor/drawing/Rounding.h"

#include "editor/drawing/Curves.h"
#include "editor/drawing/Symmetry.h"

namespace sw {
namespace {

constexpr double leastRoundedTurn = 1; ///< Degrees.

/// A place on a path, and the direction in which the path leads from there to a corner.
struct Cut {
    Vec point;
    Vec towardsCorner;
    std::size_t passed = 0; ///< How many vertices lie between `point` and the corner.
};

/// The vertex that is `steps` after `point`, or before it if `steps` is negative. The count wraps round the path.
std::size_t stepped(const Path &path, std::size_t point, std::ptrdiff_t steps)
{
    const std::ptrdiff_t size = std::ssize(path.points);
    return static_cast<std::size_t>(((static_cast<std::ptrdiff_t>(point) + steps) % size + size) % size);
}

/// How far an arc may reach from a corner: forwards along the path if `way` is 1, and backwards if it is -1.
double roomBeside(const Path &path, std::size_t corner, int way, const std::set<std::size_t> &rounding,
                  double tolerance)
{
    double room = 0;
    std::size_t point = corner;
    do {
        const std::size_t next = stepped(path, point, way);
        room += length(path.points[next] - path.points[point]);
        point = next;
    } while (!isCorner(path, point, tolerance));
    return rounding.contains(point) ? room / 2 : room;
}

Cut cutBeside(const Path &path, std::size_t corner, int way, double distance)
{
    for (std::size_t passed = 0;; ++passed) {
        const std::size_t point = stepped(path, corner, way * static_cast<std::ptrdiff_t>(passed));
        const Segment edge{path.points[point], path.points[stepped(path, point, way)]};
        if (distance <= length(edge.span()) + samePlace)
            return {rounded(edge.from + unit(edge.span()) * distance), -unit(edge.span()), passed};
        distance -= length(edge.span());
    }
}

/// The Bézier curve that best approximates a circular arc between two cuts.
Bezier arcBetween(const Cut &start, const Cut &end)
{
    const double turn = std::acos(std::clamp(-dot(start.towardsCorner, end.towardsCorner), -1.0, 1.0));
    const double handle = length(end.point - start.point) / (3 * std::pow(std::cos(turn / 4), 2));
    return {start.point, start.point + start.towardsCorner * handle, end.point + end.towardsCorner * handle, end.point};
}

/// Gives the path new points, and drops the duplicate vertex that is left wherever two arcs meet.
void replacePoints(Path &path, std::vector<Vec> points)
{
    const auto isSame = [](Vec a, Vec b) { return length(a - b) < 3 * samePlace; };
    points.erase(std::unique(points.begin(), points.end(), isSame), points.end());
    if (path.enclosesArea() && isSame(points.front(), points.back()))
        points.pop_back();
    const Box bounds = path.bounds();
    for (Vec &point : points)
        point = bounds.nearestTo(point);
    if (points.size() >= (path.enclosesArea() ? 3U : 2U))
        path.points = std::move(points);
}

} // namespace

void roundCorners(Path &path, const std::set<std::size_t> &points, double radius, double tolerance)
{
    std::set<std::size_t> corners = points;
    std::erase_if(corners, [&](std::size_t point) {
        return turnAt(path, point) < leastRoundedTurn || !isCorner(path, point, tolerance);
    });
    if (corners.empty() || radius <= 0)
        return;

    std::vector<std::vector<Vec>> replacements;
    for (const Vec point : path.points)
        replacements.push_back({point});
    for (const std::size_t corner : corners) {
        const double reach = std::min({radius * std::tan(turnAt(path, corner) * radiansPerDegree / 2),
                                       roomBeside(path, corner, -1, corners, tolerance),
                                       roomBeside(path, corner, 1, corners, tolerance)});
        const Cut start = cutBeside(path, corner, -1, reach);
        const Cut end = cutBeside(path, corner, 1, reach);
        for (auto i = -static_cast<std::ptrdiff_t>(start.passed); i <= static_cast<std::ptrdiff_t>(end.passed); ++i)
            replacements[stepped(path, corner, i)].clear();
        replacements[corner] = {start.point};
        arcBetween(start, end).appendTo(replacements[corner], tolerance);
    }
    std::vector<Vec> all;
    for (const std::vector<Vec> &replacement : replacements)
        all.insert(all.end(), replacement.begin(), replacement.end());
    replacePoints(path, std::move(all));
}

void smooth(Path &path, double tolerance)
{
    std::vector<Vec> points;
    for (std::size_t i = 0; i < path.points.size(); ++i) {
        const Vec corner = path.points[i];
        if (!path.enclosesArea() && (i == 0 || i + 1 == path.points.size())) {
            points.push_back(corner);
            continue;
        }
        // A parabola from the middle of one edge to the middle of the next.
        const Vec from = rounded((path.points[stepped(path, i, -1)] + corner) / 2.0);
        const Vec to = rounded((path.points[stepped(path, i, 1)] + corner) / 2.0);
        points.push_back(from);
        const Bezier parabola{from, glm::mix(from, corner, 2.0 / 3), glm::mix(to, corner, 2.0 / 3), to};
        if (isCorner(path, i, tolerance))
            parabola.appendTo(points, tolerance);
        else
            points.push_back(to);
    }
    replacePoints(path, std::move(points));
}

} // namespace sw
