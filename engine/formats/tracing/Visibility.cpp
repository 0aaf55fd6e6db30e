#include "engine/formats/tracing/Visibility.h"

#include "engine/formats/tracing/Backgrounds.h"
#include "engine/formats/tracing/Fills.h"
#include "engine/formats/tracing/Glows.h"
#include "engine/formats/tracing/Joining.h"
#include "engine/formats/tracing/Separator.h"

namespace sw {
namespace {

// Where the drawing is [-1..1].
constexpr double samePlace = 1e-5;
constexpr double closingGap = 0.001;

/// Drops repeated points, and closes a path that ends where it began.
void tidy(Path &path)
{
    std::vector<Vec> &points = path.points;
    points.erase(std::unique(points.begin(), points.end(), [](Vec a, Vec b) { return length(a - b) <= samePlace; }),
                 points.end());
    if (points.size() > 3 && length(points.front() - points.back()) <= closingGap) {
        path.closed = true;
        points.pop_back();
    }
}

bool haveOneOutline(const PaintedPath &a, const PaintedPath &b)
{
    const auto isNear = [](Vec one, Vec other) { return length(one - other) < closingGap; };
    return std::ranges::equal(a.subpaths, b.subpaths, [&](const Path &one, const Path &other) {
        return isNear(one.points.front(), other.points.front()) && isNear(one.bounds().min, other.bounds().min) &&
               isNear(one.bounds().max, other.bounds().max) && std::abs(one.length() - other.length()) < closingGap;
    });
}

/// Cairo and some drawing programs paint a path's fill and its stroke in two steps.
void reuniteFillsAndStrokes(std::vector<PaintedPath> &painted)
{
    for (std::size_t i = 1; i < painted.size(); ++i) {
        PaintedPath &first = painted[i - 1];
        PaintedPath &second = painted[i];
        if (first.fill && !first.stroke && !second.fill && first.isDecoration == second.isDecoration &&
            haveOneOutline(first, second)) {
            first.stroke = std::exchange(second.stroke, {});
            first.style = second.style;
        }
    }
}

} // namespace

std::vector<Trace> visibleParts(std::vector<PaintedPath> painted, const Box &page, Budget &budget)
{
    for (PaintedPath &path : painted)
        std::ranges::for_each(path.subpaths, tidy);
    reuniteFillsAndStrokes(painted);
    const std::size_t backgrounds = countBackgrounds(painted, page);
    markGlowsAndShadows(std::span(painted).subspan(backgrounds));
    cutFadedRims(std::span(painted).subspan(backgrounds), budget);

    const std::span<const PaintedPath> artwork = std::span(painted).subspan(backgrounds);
    Separator separator(artwork, budget);
    for (std::size_t i = 0; i < painted.size(); ++i) {
        const Trace::Use use = painted[i].isDecoration ? Trace::Use::Decoration : Trace::Use::Body;
        separator.add(painted[i], i, i < backgrounds ? Trace::Use::Background : use);
    }
    const Covers covers(separator.fills, budget);
    separator.detachCutStrokes(covers);
    std::vector<Trace> traces;
    std::vector<Trace> markers;
    for (Trace &trace : outlinesOf(separator.fills, covers, budget)) {
        const bool isAMarker = trace.use == Trace::Use::Decoration && qAlpha(*trace.path.fill) == 255;
        (isAMarker ? markers : traces).push_back(std::move(trace));
    }
    std::ranges::move(visibleLines(separator.lines, covers, budget), std::back_inserter(traces));
    std::ranges::move(markers, std::back_inserter(traces));
    closeAlongOutlines(traces, meetingGap);
    markStars(traces, page, budget);

    // Something must collide: the decoration if there is no body, or else the background.
    for (const Trace::Use standIn : {Trace::Use::Decoration, Trace::Use::Background}) {
        if (std::ranges::count(traces, Trace::Use::Body, &Trace::use) > 0)
            break;
        for (Trace &trace : traces)
            trace.use = trace.use == standIn ? Trace::Use::Body : trace.use;
    }
    return traces;
}

} // namespace sw
