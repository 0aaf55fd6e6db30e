#include "editor/drawing/Pen.h"

#include "editor/drawing/Curves.h"
#include "editor/handles/Viewport.h"
#include "engine/content/Simplify.h"

namespace sw {
namespace {

// In logical pixels.
constexpr double handTremor = 1.8;
constexpr double closingGap = 22;

/// Snaps `point` to the stroke's start, or to a rotated image of the start, if one is within `reach`.
Vec drawnToStart(Vec point, Vec start, double reach, const Symmetry &symmetry)
{
    for (const Symmetry::Image &image : symmetry.images()) {
        if (!image.flipped && length(image(start) - point) <= reach)
            return image.rotation.cosine == 1 ? start : rounded(image(start));
    }
    return point;
}

} // namespace

void Pen::addCorner(Vec point, double reach, const Symmetry &symmetry)
{
    point = symmetry.attracted(point, reach / 2);
    const bool isCurved = std::ranges::any_of(m_pulls, [](Vec pull) { return pull != Vec(0, 0); });
    if (m_points.size() >= (isCurved || symmetry.turns > 1 ? 2U : 3U))
        point = drawnToStart(point, m_points.front(), reach, symmetry);
    if (!isEmpty() && length(point - m_points.back()) <= reach / 2)
        return;
    m_points.push_back(point);
    m_pulls.push_back(isBackAtStart() ? m_pulls.front() : Vec(0, 0));
}

void Pen::pullTowards(Vec point)
{
    if (!isEmpty())
        m_pulls.back() = point - m_points.back();
}

bool Pen::isWhole(const DrawingRules &rules) const
{
    const std::vector<Path> drawn = paths(false, rules);
    return !drawn.empty() && drawn.front().closed;
}

void Pen::trace(Vec point)
{
    m_points.push_back(roundTo(point, {0.001, 0.001}));
    m_pulls.emplace_back(0, 0);
}

void Pen::takeBack()
{
    if (isEmpty())
        return;
    m_points.pop_back();
    m_pulls.pop_back();
}

Path Pen::stroke(bool closed, const DrawingRules &rules) const
{
    Path path{{m_points.front()}, false};
    const bool needsClosingEdge = closed && !isBackAtStart();
    for (std::size_t i = 0; i < m_points.size() - (needsClosingEdge ? 0 : 1); ++i) {
        const std::size_t next = (i + 1) % m_points.size();
        const Bezier edge{m_points[i], m_points[i] + m_pulls[i], m_points[next] - m_pulls[next], m_points[next]};
        edge.appendTo(path.points, rules.tolerance);
    }
    if (closed)
        path.points.pop_back();
    path.closed = closed && path.points.size() > 2;
    for (Vec &point : path.points)
        point = rules.symmetry.keptIn(rules.area, point);
    return path;
}

std::vector<Path> Pen::paths(bool closed, const DrawingRules &rules) const
{
    if (m_points.size() < 2)
        return {};
    std::vector<Path> drawn = rules.symmetry.copiesOf(stroke(closed || isBackAtStart(), rules));
    if (!isBackAtStart()) {
        const Path open = stroke(false, rules);
        if (std::vector<Path> joined = rules.symmetry.joinedCopiesOf(open);
            joined.front().points.size() > open.points.size())
            drawn = std::move(joined);
    }
    for (Path &path : drawn)
        path.closed = path.closed || (closed && path.points.size() > 2);
    return clampedTo(rules.area, std::move(drawn));
}

std::vector<Path> Pen::tracedPaths(double pixel, const DrawingRules &rules) const
{
    Path traced{m_points, false};
    if (m_points.size() < 2 || length(traced.bounds().size()) < 4 * pixel)
        return {};
    for (Vec *end : {&traced.points.front(), &traced.points.back()})
        *end = rules.symmetry.attracted(*end, closingGap / 2 * pixel);
    simplify(traced, handTremor * pixel);
    if (traced.points.size() > 3)
        traced.points.back() =
            drawnToStart(traced.points.back(), traced.points.front(), closingGap * pixel, rules.symmetry);
    Pen smoothed;
    smoothed.m_points = traced.points;
    smoothed.m_pulls.resize(traced.points.size(), Vec(0, 0));
    return smoothed.paths(false, rules);
}

} // namespace sw
