#include "engine/formats/svg/Tracing.h"

#include "engine/formats/svg/CairoSvg.h"
#include "engine/formats/svg/Joining.h"
#include "engine/formats/svg/Merging.h"
#include "engine/formats/svg/StrokeEnds.h"
#include "engine/formats/svg/SvgFilter.h"
#include "engine/formats/svg/SvgRenderer.h"
#include "engine/math/Random.h"

#include <unordered_map>

namespace sw {
namespace {

// In the units of a drawing that is fitted to [-1..1].
constexpr double samePlace = 1e-5;
constexpr double speck = 0.004;
constexpr double meetingGap = 0.02;

constexpr double cornerCosine = 0.96; ///< A turn of over 16 degrees between two curves is a corner.

/// Filled rectangles over all of the page, with whatever merely outlines them, as long as something is in front.
void dropBackground(Tracing &traces, const Box &page)
{
    const Box inner{page.min + page.size() * 0.02, page.max - page.size() * 0.02};
    const auto artwork = std::ranges::find_if_not(traces, [&inner](const Trace &trace) {
        const Box box = trace.path.bounds();
        return box.encloses(inner) && std::abs(trace.path.area()) > 0.94 * box.size().x * box.size().y;
    });
    if (artwork != traces.end() && traces.front().path.closed)
        traces.erase(traces.begin(), artwork);
}

/// Drops scraps that were left beside the page, unless there is nothing on it. Returns whether the page's edge cuts
/// one of the rest.
bool dropOffPage(Tracing &traces, const Box &page)
{
    const auto isOff = [&page](const Trace &trace) { return !page.touches(trace.path.bounds()); };
    if (std::ranges::all_of(traces, isOff))
        return false;
    std::erase_if(traces, isOff);
    return std::ranges::any_of(traces, [allowed = page.grown(length(page.size()) / 100)](const Trace &trace) {
        return !allowed.encloses(trace.path.bounds());
    });
}

void fit(Tracing &traces)
{
    Shape all;
    for (Trace &trace : traces)
        all.paths.push_back(std::move(trace.path));
    const Vec size = all.bounds().size();
    fitToSquare(all);
    for (std::size_t i = 0; i < traces.size(); ++i) {
        traces[i].path = std::move(all.paths[i]);
        traces[i].width *= 2 / std::max(size.x, size.y);
    }
}

/// Drops repeated points, and closes a path that ends where it began.
void tidy(Trace &trace)
{
    Trace kept = trace;
    kept.path.points.clear();
    kept.corners.clear();
    std::vector<Vec> &points = kept.path.points;
    for (std::size_t i = 0; i < trace.corners.size(); ++i) {
        if (points.empty() || length(trace.path.points[i] - points.back()) > samePlace)
            kept.add(trace.path.points[i], trace.corners[i]);
    }
    if (points.size() > 2 && length(points.front() - points.back()) <= speck / 4) {
        kept.path.closed = true;
        points.pop_back();
        kept.corners.pop_back();
    }
    // A line is filled by default, though there is nothing inside it.
    if (points.size() < 3)
        kept.path.closed = false;
    trace = std::move(kept);
}

void markTurns(Trace &trace)
{
    const std::size_t count = trace.corners.size();
    for (std::size_t i = 0; i < count; ++i) {
        if (dot(unit(trace.path.edge((i + count - 1) % count).span()), unit(trace.path.edge(i).span())) < cornerCosine)
            trace.corners[i] = true;
    }
}

/// The same for the same points, wherever a path starts and whichever way it runs.
std::uint64_t fingerprintOf(const Path &path)
{
    std::uint64_t sum = 0;
    for (const Vec point : path.points) {
        // The odd offset keeps round numbers away from the cells' borders.
        const glm::vec<2, std::uint64_t> cell((point + 1.00012345) * 2000.0);
        sum += Random(cell.x << 32 | cell.y).next();
    }
    return sum;
}

bool isSpeck(const Trace &trace)
{
    return length(trace.path.bounds().size()) < speck;
}

/// Of a path that is drawn twice, the colours on top are kept.
void dropSpecksAndDoubles(Tracing &traces)
{
    std::unordered_map<std::uint64_t, std::size_t> places;
    Tracing kept;
    for (Trace &trace : traces) {
        if (isSpeck(trace))
            continue;
        const auto [place, isNew] = places.emplace(fingerprintOf(trace.path), kept.size());
        if (isNew) {
            kept.push_back(std::move(trace));
        } else {
            Path &first = kept[place->second].path;
            first.colour = trace.path.colour ? trace.path.colour : first.colour;
            first.fill = trace.path.fill ? trace.path.fill : first.fill;
        }
    }
    traces = std::move(kept);
}

void sortBySize(Tracing &traces)
{
    std::vector<std::tuple<double, double, std::size_t>> ranks;
    for (const Trace &trace : traces)
        ranks.emplace_back(trace.path.closed ? -std::abs(trace.path.area()) : 0, -length(trace.path.bounds().size()),
                           ranks.size());
    std::ranges::sort(ranks);
    Tracing sorted;
    for (const auto &[area, size, index] : ranks)
        sorted.push_back(std::move(traces[index]));
    traces = std::move(sorted);
}

} // namespace

Tracing traceSvg(const QByteArray &bytes, Problems &problems)
{
    const QByteArray filtered = filterSvg(bytes, problems);
    const RenderedSvg svg = hasErrors(problems) ? RenderedSvg() : renderSvg(filtered, problems);
    if (hasErrors(problems))
        return {};
    bool isCut = false;
    Tracing traces = readCairoSvg(svg.xml, isCut);
    dropBackground(traces, svg.page);
    if ((svg.statesPage && dropOffPage(traces, svg.page)) || isCut)
        problems.push_back({problem::clipsIgnored});
    fit(traces);
    std::ranges::for_each(traces, tidy);
    if (std::ranges::any_of(
            traces, [](const Trace &trace) { return isSpeck(trace) && trace.hasCaps && trace.width > meetingGap; }))
        problems.push_back({problem::partlyUnderstood, {}, {Label::tr("dots that are strokes of no length")}});
    dropSpecksAndDoubles(traces);
    if (!mergeFills(traces))
        problems.push_back({problem::partlyUnderstood, {}, {Label::tr("where fills touch, as there are too many")}});
    meetStrokeEnds(traces, meetingGap);
    return outlinesOf(std::move(traces), meetingGap, problems);
}

Tracing outlinesOf(Tracing traces, double gap, Problems &problems)
{
    traces = joinLines(std::move(traces), gap);
    closeAlongOutlines(traces, gap);
    std::ranges::for_each(traces, markTurns);

    sortBySize(traces);
    if (traces.empty())
        problems.push_back({problem::nothingDrawn});
    if (traces.size() > mostTraces) {
        problems.push_back({problem::smallPathsLeftOut, {}, {double{mostTraces}, static_cast<double>(traces.size())}});
        traces.resize(mostTraces);
    }
    fit(traces);
    return traces;
}

} // namespace sw
