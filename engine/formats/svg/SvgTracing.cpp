#include "engine/formats/svg/SvgTracing.h"

#include "engine/content/Limits.h"
#include "engine/formats/svg/CairoSvg.h"
#include "engine/formats/tracing/Visibility.h"

namespace sw {
namespace {

/// The budget for tracing one drawing, which lasts a few seconds.
constexpr std::int64_t tracingSteps = 1'500'000'000;
constexpr int comparedSide = 256; ///< Pixels.

} // namespace

Tracing traceSvg(const QByteArray &bytes, Problems &problems)
{
    const FilteredSvg filtered = filterSvg(bytes, problems);
    const RenderedSvg svg = hasErrors(problems) ? RenderedSvg() : renderSvg(filtered, problems);
    if (hasErrors(problems))
        return {};
    Budget budget(tracingSteps);
    std::vector<PaintedPath> painted = readCairoSvg(svg, budget);
    std::vector<Trace> traces;
    if (!painted.empty())
        traces = visibleParts(std::move(painted), svg.inView(svg.page), budget);
    if (budget.isSpent() || traces.empty()) {
        problems.push_back({budget.isSpent() ? problem::tooIntricate : problem::nothingDrawn});
        return {};
    }
    if (2 * traces.size() > limits::pointsPerShape) {
        problems.push_back({problem::pastLimit, {}, {Label::tr("points"), double{limits::pointsPerShape}}});
        return {};
    }
    if (traces.front().use == Trace::Use::Background)
        problems.push_back({problem::backgroundLeftOut});
    return {std::move(traces), svg.paintView(comparedSide)};
}

} // namespace sw
