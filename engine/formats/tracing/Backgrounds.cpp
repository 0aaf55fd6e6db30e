#include "engine/formats/tracing/Backgrounds.h"

#include "engine/formats/tracing/BoxIndex.h"

#include <numbers>

namespace sw {
namespace {

// As shares of the page's side.
constexpr double pageSlack = 0.014;
constexpr double thickestMark = 0.28; ///< A mark that is both wider and higher than this is a figure.
constexpr double largestStar = 0.04;

constexpr std::size_t mostMarks = 12; ///< More marks than this are a sheet of figures.

bool isASpeck(const Path &path, const Box &page)
{
    const Vec size = path.bounds().size();
    return std::max(size.x, size.y) < largestStar * std::max(page.size().x, page.size().y);
}

/// Whether the path is a plain rectangle over the whole page that is very pale, very dark or faint, like paper or
/// space.
bool isASheet(const PaintedPath &path, const Box &page)
{
    if (!path.fill || path.stroke || path.subpaths.size() != 1)
        return false;
    const Box box = boxOf(path.subpaths);
    return box.grown(length(page.size()) / 100).encloses(page) &&
           std::abs(path.subpaths.front().area()) > 0.9999 * box.size().x * box.size().y &&
           (path.fill->isDark() || path.fill->isPale() || qAlpha(path.fill->colour) < 255 * faintOpacity);
}

/// Adds a box to a list of separate boxes, merging it with any that lie within `gap` of it.
void addJoining(std::vector<Box> &boxes, Box box, double gap)
{
    const auto touchesIt = [&](const Box &other) { return other.touches(box.grown(gap)); };
    for (auto other = std::ranges::find_if(boxes, touchesIt); other != boxes.end();
         other = std::ranges::find_if(boxes, touchesIt)) {
        box.add(*other);
        boxes.erase(other);
    }
    boxes.push_back(box);
}

/// Whether the paths are one round spot in the middle of the page.
bool isALonePip(std::span<const PaintedPath> paths, const Box &page)
{
    if (paths.size() != 1 || paths.front().subpaths.size() != 1)
        return false;
    const Path &outline = paths.front().subpaths.front();
    const double radius = length(outline.points.front() - page.centre());
    const auto isOnTheRim = [&](Vec point) { return std::abs(length(point - page.centre()) - radius) < radius / 20; };
    // A triangle's or a square's corners lie on a circle too, but they enclose much less of it.
    return std::ranges::all_of(outline.points, isOnTheRim) &&
           std::abs(outline.area()) > 0.85 * std::numbers::pi * radius * radius;
}

/// Whether the paths are a few small, separate marks on a square page, like a face's features or a die's pips.
bool areMarksOnASquare(std::span<const PaintedPath> paths, const Box &page)
{
    const double side = page.size().x;
    if (std::abs(page.size().y - side) > pageSlack * side)
        return false;
    std::vector<Box> marks;
    for (const PaintedPath &path : paths) {
        for (const Path &subpath : path.subpaths) {
            if (isASpeck(subpath, page))
                continue;
            addJoining(marks, subpath.bounds(), pageSlack * side);
            const Vec size = marks.back().size();
            if (marks.size() > mostMarks || std::min(size.x, size.y) > thickestMark * side)
                return false;
        }
    }
    return marks.size() > 1 || (!marks.empty() && isALonePip(paths, page));
}

} // namespace

std::size_t countBackgrounds(std::span<const PaintedPath> painted, const Box &page)
{
    std::size_t count = 0;
    while (count + 1 < painted.size() && isASheet(painted[count], page))
        ++count;
    const bool lastIsABody =
        count > 0 && painted[count - 1].fill->isOpaque && areMarksOnASquare(painted.subspan(count), page);
    return lastIsABody ? count - 1 : count;
}

void markStars(std::vector<Trace> &traces, const Box &page, Budget &budget)
{
    const auto isABody = [](const Trace &trace) { return trace.use == Trace::Use::Body; };
    const auto isAFigure = [&](const Trace &trace) { return isABody(trace) && !isASpeck(trace.path, page); };
    if (traces.empty() || traces.front().use != Trace::Use::Background || std::ranges::none_of(traces, isAFigure))
        return;
    BoxIndex index;
    for (std::size_t i = 0; i < traces.size(); ++i) {
        if (isABody(traces[i]))
            index.add(i, traces[i].path.bounds());
    }
    for (Trace &trace : traces) {
        if (!isABody(trace) || isAFigure(trace))
            continue;
        const Box box = trace.path.bounds();
        const double reach = length(box.size()) / 2 + 3 * seam;
        const auto meetsIt = [&](std::size_t i) {
            const Path &other = traces[i].path;
            budget.spend(static_cast<std::int64_t>(other.edgeCount()));
            for (std::size_t edge = 0; &other != &trace.path && edge < other.edgeCount(); ++edge) {
                if (other.edge(edge).distanceTo(box.centre()) <= reach)
                    return true;
            }
            return false;
        };
        if (!budget.isSpent() && std::ranges::none_of(index.touching(box.grown(reach)), meetsIt))
            trace.use = Trace::Use::Decoration;
    }
}

} // namespace sw
