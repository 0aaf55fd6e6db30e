#include "engine/formats/tracing/Separator.h"

namespace sw {
namespace {

/// A stroke wider than this, where the drawing is [-1..1], is treated as an area and not as a line. The lower limit
/// applies if the drawing consists mostly of fills.
constexpr double wideStroke = 0.24;
constexpr double wideStrokeAmongFills = 0.1;

double widestLineOf(std::span<const PaintedPath> painted)
{
    double filled = 0;
    double stroked = 0;
    for (const PaintedPath &path : painted) {
        filled += path.fill ? std::abs(sizeOf(path.subpaths)) : 0;
        stroked += path.stroke ? lengthOf(path.subpaths) * path.style.width : 0;
    }
    return filled > stroked ? wideStrokeAmongFills : wideStroke;
}

/// The length of the outer loops.
double rimOf(const Area &area)
{
    double sum = 0;
    for (const Path &loop : area)
        sum += loop.area() > 0 ? loop.length() : 0;
    return sum;
}

CentreLine centreLineOf(const PaintedPath &path, const Path &subpath, std::size_t layer, Trace::Use use)
{
    Trace line{subpath, {}, path.style, use};
    line.path.colour = path.stroke->colour;
    if (isDashed(line))
        line.use = Trace::Use::Decoration;
    else
        line.style.dashes.clear();
    return {std::move(line), path.clip, layer};
}

} // namespace

Separator::Separator(std::span<const PaintedPath> drawing, Budget &budget)
    : m_widestLine(widestLineOf(drawing)), m_budget(budget)
{
}

void Separator::add(const PaintedPath &path, std::size_t index, Trace::Use use)
{
    std::size_t layer = 2 * index;
    const auto addFill = [&](const Area &area, Pigment pigment) {
        fills.push_back({.area = path.clip ? intersection(area, *path.clip, m_budget) : area,
                         .pigment = pigment,
                         .layer = layer,
                         .firstOfGroup = 2 * path.firstOfGroup,
                         .use = use,
                         .source = &path});
    };
    if (path.fill) {
        addFill(areaInside(path.subpaths, path.fillRule, m_budget), *path.fill);
        const double rim = lengthOf(fills.back().area);
        if (path.stroke && path.style.width <= m_widestLine && path.style.dashes.empty() &&
            std::abs(lengthOf(path.subpaths) - rim) < 0.01 * rim) {
            fills.back().stroke = path.stroke->colour;
            return;
        }
    }
    if (!path.stroke)
        return;
    ++layer;
    for (const Path &subpath : path.subpaths) {
        CentreLine line = centreLineOf(path, subpath, layer, use);
        const bool isAFigure = path.style.width > m_widestLine || subpath.length() < path.style.width / 2;
        if (isAFigure && line.trace.style.dashes.empty())
            addFill(areaAlong(subpath, path.style, m_budget), *path.stroke);
        else
            lines.push_back(std::move(line));
    }
}

void Separator::detachCutStrokes(const Covers &covers)
{
    for (Fill &fill : fills) {
        const auto hasOtherLine = [&fill](const Fill *cover) { return cover->stroke != fill.stroke; };
        if (!fill.stroke || fill.visible.empty() || std::abs(rimOf(fill.visible) - rimOf(fill.area)) < 2 * seam ||
            std::ranges::none_of(covers.over(boxOf(fill.area), fill.layer, m_budget), hasOtherLine))
            continue;
        fill.stroke.reset();
        for (const Path &subpath : fill.source->subpaths)
            lines.push_back(centreLineOf(*fill.source, subpath, fill.layer + 1, fill.use));
    }
}

} // namespace sw
