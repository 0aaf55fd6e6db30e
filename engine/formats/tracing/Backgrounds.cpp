#include "engine/formats/tracing/Backgrounds.h"

namespace sw {
namespace {

// As shares of the page's side.
constexpr double pageSlack = 0.014;
constexpr double thickestMark = 0.28; ///< What is wider and higher than this is a figure.

constexpr std::size_t mostMarks = 12; ///< More are stars, or a sheet of figures.

/// A plain rectangle over all of the page, in the colour of paper or of space.
bool isASheet(const PaintedPath &path, const Box &page)
{
    if (!path.fill || path.stroke || path.subpaths.size() != 1)
        return false;
    const Box box = boxOf(path.subpaths);
    return box.grown(length(page.size()) / 100).encloses(page) &&
           std::abs(path.subpaths.front().area()) > 0.9999 * box.size().x * box.size().y &&
           (path.fill->isDark() || path.fill->isPale() || qAlpha(path.fill->colour) < 255 * faintOpacity);
}

/// Adds a box to those that touch no other, joining the ones that it touches.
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

/// Whether the paths are a few small marks apart from each other on a square page, as a face or a die's pips are.
bool areMarksOnASquare(std::span<const PaintedPath> paths, const Box &page)
{
    const double side = page.size().x;
    if (std::abs(page.size().y - side) > pageSlack * side)
        return false;
    std::vector<Box> marks;
    for (const PaintedPath &path : paths) {
        for (const Path &subpath : path.subpaths) {
            addJoining(marks, subpath.bounds(), pageSlack * side);
            const Vec size = marks.back().size();
            if (marks.size() > mostMarks || std::min(size.x, size.y) > thickestMark * side)
                return false;
        }
    }
    return marks.size() > 1;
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

} // namespace sw
