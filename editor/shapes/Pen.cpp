#include "editor/shapes/Pen.h"

#include "editor/shapes/Vertices.h"
#include "engine/content/Simplify.h"

namespace sw {
namespace {

// In logical pixels.
constexpr double handTremor = 1.8;
constexpr double closingGap = 22;

} // namespace

bool Pen::addCorner(Vec point, double reach, bool mirror)
{
    if (mirror && std::abs(point.x) < reach / 2)
        point.x = 0;
    if (m_points.size() >= 3 && length(point - m_points.front()) <= reach)
        return true;
    if (isEmpty() || length(point - m_points.back()) > reach / 2)
        m_points.push_back(point);
    return mirror && m_points.size() >= 3 && m_points.front().x == 0 && m_points.back().x == 0;
}

void Pen::trace(Vec point)
{
    m_points.push_back(roundTo(point, {0.001, 0.001}));
}

void Pen::takeBack()
{
    if (!isEmpty())
        m_points.pop_back();
}

std::vector<Path> Pen::paths(bool closed, bool mirror) const
{
    if (m_points.size() < 2)
        return {};
    Path path{m_points, closed && m_points.size() > 2};
    if (!mirror || std::ranges::all_of(m_points, [](Vec point) { return point.x == 0; }))
        return {path};

    Path twin = path;
    std::ranges::transform(path.points, twin.points.rbegin(), mirrored);
    const bool startsOnLine = m_points.front().x == 0;
    const bool endsOnLine = m_points.back().x == 0;
    if (!startsOnLine && !endsOnLine)
        return {path, twin};
    if (!endsOnLine)
        std::swap(path, twin); // The two halves meet at the stroke's start.
    path.points.insert(path.points.end(), twin.points.begin() + 1, twin.points.end());
    path.closed = closed || (startsOnLine && endsOnLine);
    if (path.points.front() == path.points.back())
        path.points.pop_back();
    return {path};
}

std::vector<Path> Pen::tracedPaths(double pixel, bool mirror) const
{
    Path stroke{m_points, false};
    if (m_points.size() < 2 || length(Shape{.paths = {stroke}}.bounds().size()) < 4 * pixel)
        return {};
    for (Vec *end : {&stroke.points.front(), &stroke.points.back()}) {
        if (mirror && std::abs(end->x) < closingGap / 2 * pixel)
            end->x = 0;
    }
    simplify(stroke, handTremor * pixel);
    const bool closed =
        stroke.points.size() > 3 && length(stroke.points.front() - stroke.points.back()) < closingGap * pixel;
    if (closed)
        stroke.points.pop_back();
    Pen smoothed;
    smoothed.m_points = stroke.points;
    return smoothed.paths(closed, mirror);
}

} // namespace sw
