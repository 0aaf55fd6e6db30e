#include "engine/formats/svg/Tracing.h"

#include "engine/formats/svg/Joining.h"
#include "engine/formats/svg/SvgFilter.h"
#include "engine/formats/svg/SvgRecorder.h"
#include "engine/math/Random.h"

#include <unordered_set>

namespace sw {
namespace {

// In the units of a drawing that is fitted to [-1..1].
constexpr double samePlace = 1e-5;
constexpr double speck = 0.004;
constexpr double meetingGap = 0.02;

constexpr double cornerCosine = 0.96; ///< A turn of over 16 degrees between two curves is a corner.
constexpr double mostCurvePoints = 2'000'000;

/// Flattens one mark's subpaths.
class Flattener
{
public:
    Flattener(Tracing &traces, int curveSteps) : m_traces(traces), m_curveSteps(curveSteps) {}

    void add(const Recording::Mark &mark)
    {
        const auto at = [&mark](int i) { return Vec(mark.path.elementAt(i).x, mark.path.elementAt(i).y); };
        for (int i = 0; i < mark.path.elementCount(); ++i) {
            const QPainterPath::ElementType type = mark.path.elementAt(i).type;
            if (type == QPainterPath::MoveToElement) {
                m_traces.push_back({{.closed = mark.filled}});
                m_traces.back().add(at(i), false);
            } else if (type == QPainterPath::LineToElement) {
                // Where two straight lines meet, however slight the turn, someone put a vertex.
                m_traces.back().corners.back() = mark.path.elementAt(i - 1).type != QPainterPath::CurveToDataElement;
                m_traces.back().add(at(i), false);
            } else if (type == QPainterPath::CurveToElement) {
                addCurve({at(i - 1), at(i), at(i + 1), at(i + 2)});
            }
        }
    }

private:
    void addCurve(const std::array<Vec, 4> &p)
    {
        for (int step = 1; step <= m_curveSteps; ++step) {
            const double t = static_cast<double>(step) / m_curveSteps;
            const double s = 1 - t;
            m_traces.back().add(
                p[0] * (s * s * s) + p[1] * (3 * s * s * t) + p[2] * (3 * s * t * t) + p[3] * (t * t * t), false);
        }
    }

    Tracing &m_traces;
    int m_curveSteps;
};

Tracing flattened(const Recording &recording)
{
    double elements = 1;
    for (const Recording::Mark &mark : recording.marks)
        elements += mark.path.elementCount();
    Tracing traces;
    Flattener flattener(traces, static_cast<int>(std::clamp(3 * mostCurvePoints / elements, 1.0, 48.0)));
    for (const Recording::Mark &mark : recording.marks)
        flattener.add(mark);
    std::erase_if(traces, [](const Trace &trace) {
        const auto isWild = [](Vec point) { return !(std::abs(point.x) < 1e100 && std::abs(point.y) < 1e100); };
        return std::ranges::any_of(trace.path.points, isWild) || length(trace.path.bounds().size()) == 0;
    });
    return traces;
}

/// Filled rectangles over all of the canvas, with whatever merely outlines them, as long as something is in front.
void dropBackground(Tracing &traces, const QRectF &canvas)
{
    const Vec size(canvas.width(), canvas.height());
    const Box inner{Vec(canvas.left(), canvas.top()) + size * 0.02, Vec(canvas.right(), canvas.bottom()) - size * 0.02};
    const auto artwork = std::ranges::find_if_not(traces, [&inner](const Trace &trace) {
        const Box box = trace.path.bounds();
        return box.contains(inner.min) && box.contains(inner.max) &&
               std::abs(trace.path.area()) > 0.94 * box.size().x * box.size().y;
    });
    if (artwork != traces.end() && traces.front().path.closed)
        traces.erase(traces.begin(), artwork);
}

/// Scraps that were left beside the page, unless there is nothing on it.
void dropOffPage(Tracing &traces, const QRectF &canvas)
{
    const Box page{{canvas.left(), canvas.top()}, {canvas.right(), canvas.bottom()}};
    const auto isOff = [&page](const Trace &trace) { return !page.touches(trace.path.bounds()); };
    if (!std::ranges::all_of(traces, isOff))
        std::erase_if(traces, isOff);
}

void fit(Tracing &traces)
{
    Shape all;
    for (Trace &trace : traces)
        all.paths.push_back(std::move(trace.path));
    fitToSquare(all);
    for (std::size_t i = 0; i < traces.size(); ++i)
        traces[i].path = std::move(all.paths[i]);
}

/// Drops repeated points, and closes a path that ends where it began.
void tidy(Trace &trace)
{
    Trace kept{{.closed = trace.path.closed}};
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

void dropSpecksAndDoubles(Tracing &traces)
{
    std::unordered_set<std::uint64_t> seen;
    std::erase_if(traces, [&seen](const Trace &trace) {
        return length(trace.path.bounds().size()) < speck || !seen.insert(fingerprintOf(trace.path)).second;
    });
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
    const FilteredSvg svg = filterSvg(bytes, problems);
    if (hasErrors(problems))
        return {};
    const Recording recording = recordSvg(svg.xml, problems);
    Tracing traces = flattened(recording);
    if (svg.statesCanvas) {
        dropOffPage(traces, recording.canvas);
        dropBackground(traces, recording.canvas);
    }
    fit(traces);
    std::ranges::for_each(traces, tidy);
    dropSpecksAndDoubles(traces);
    traces = joinLines(std::move(traces), meetingGap);
    closeAlongOutlines(traces, meetingGap);
    std::ranges::for_each(traces, markTurns);

    sortBySize(traces);
    if (traces.empty())
        problems.push_back({ProblemCode::NothingDrawn});
    if (traces.size() > mostTraces) {
        problems.push_back(
            {ProblemCode::SmallPathsLeftOut, {}, {double{mostTraces}, static_cast<double>(traces.size())}});
        traces.resize(mostTraces);
    }
    fit(traces);
    return traces;
}

} // namespace sw
