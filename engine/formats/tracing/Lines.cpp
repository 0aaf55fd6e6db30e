#include "engine/formats/tracing/Lines.h"

#include "engine/content/Difference.h"
#include "engine/formats/tracing/Joining.h"
#include "engine/formats/tracing/StrokeEnds.h"
#include "engine/math/Random.h"

#include <map>
#include <numeric>

namespace sw {
namespace {

// Where the drawing is [-1..1].
constexpr double edgeMargin = 0.002; ///< A line this close to the edge of a cover or a clip still shows.
constexpr double shortestLine = 0.006;
constexpr double finestDashes = 0.02; ///< The shortest length of a dash and a gap together.

/// A hash of a path's points that does not depend on where the path starts or which way it runs.
std::uint64_t fingerprintOf(const Path &path)
{
    std::uint64_t sum = 0;
    for (const Vec point : path.points) {
        // The odd offset keeps round numbers away from the cells' borders.
        const glm::vec<2, std::uint64_t> cell(glm::abs(point + 2.00012345) * 2000.0);
        sum += Random(cell.x << 32 | cell.y).next();
    }
    return sum;
}

/// Cuts away the hidden parts of lines. The polygon for each cover or clip is made once and cached.
class LineCutter
{
public:
    LineCutter(const Covers &covers, Budget &budget) : m_covers(covers), m_budget(budget) {}

    std::vector<Path> visiblePiecesOf(const CentreLine &line)
    {
        const Path &path = line.trace.path;
        std::vector<const Path *> hiding;
        const auto hideUnder = [&](const Area &area, bool outside) {
            if (const Path &polygon = polygonFor(area, outside); polygon.enclosesArea())
                hiding.push_back(&polygon);
        };
        if (line.clip && !isBoxRound(*line.clip, path.bounds().grown(-edgeMargin)))
            hideUnder(*line.clip, true);
        for (const Fill *cover : m_covers.over(path.bounds(), line.layer, m_budget))
            hideUnder(cover->area, false);
        const auto stretches = hiding.empty() ? std::nullopt : lineOutside(path, hiding, m_budget);
        if (!stretches)
            return {path};
        std::vector<Path> pieces;
        for (const Difference::Line &stretch : *stretches)
            pieces.push_back({.points = stretch.points, .closed = false, .colour = path.colour});
        return pieces;
    }

private:
    const Path &polygonFor(const Area &area, bool outside)
    {
        const auto [place, isNew] = m_polygons.try_emplace(&area);
        if (isNew) {
            Area loops = grownBy(area, outside ? edgeMargin : -edgeMargin, m_budget);
            if (outside) {
                const double far = 2 * farthestPoint;
                loops.push_back({{{-far, -far}, {-far, far}, {far, far}, {far, -far}}});
            }
            place->second = polygonOf(loops);
        }
        return place->second;
    }

    const Covers &m_covers;
    Budget &m_budget;
    std::map<const Area *, Path> m_polygons;
};

} // namespace

std::vector<Trace> visibleLines(const std::vector<CentreLine> &lines, const Covers &covers, Budget &budget)
{
    // Of a line that is drawn twice, the one on top is kept.
    std::map<std::pair<std::uint64_t, Trace::Use>, const CentreLine *> topmost;
    for (const CentreLine &line : lines)
        topmost[{fingerprintOf(line.trace.path), line.trace.use}] = &line;

    LineCutter cutter(covers, budget);
    std::vector<std::vector<Trace>> sets; // The first set is the decoration. Each colour then has a set of its own.
    std::map<Colour, std::size_t> places;
    sets.emplace_back();
    for (const CentreLine &line : lines) {
        const Trace &whole = line.trace;
        if (topmost[{fingerprintOf(whole.path), whole.use}] != &line || budget.isSpent())
            continue;
        const std::size_t place =
            whole.use == Trace::Use::Body ? places.try_emplace(*whole.path.colour, sets.size()).first->second : 0;
        sets.resize(std::max(sets.size(), place + 1));
        for (Path &piece : cutter.visiblePiecesOf(line)) {
            if (length(piece.bounds().size()) >= shortestLine)
                sets[place].push_back({std::move(piece), {}, whole.style, whole.use});
        }
    }
    std::vector<Trace> traces = std::move(sets.front());
    for (std::vector<Trace> &set : std::span(sets).subspan(1)) {
        meetStrokeEnds(set, meetingGap);
        std::ranges::move(joinLines(std::move(set), meetingGap), std::back_inserter(traces));
    }
    return traces;
}

bool isDashed(const Trace &line)
{
    const std::vector<double> &dashes = line.style.dashes;
    if (dashes.empty() || (dashes.size() == 2 && dashes[1] == 0))
        return false;
    return line.style.dashOffset < 0 || dashes.front() - line.style.dashOffset < line.path.length() - shortestLine;
}

std::vector<Path> dashesOf(const Path &path, const StrokeStyle &style)
{
    const std::vector<double> &lengths = style.dashes;
    // A pattern with an odd number of lengths repeats only after two passes.
    const double period = 2 * std::accumulate(lengths.begin(), lengths.end(), 0.0);
    if (lengths.empty() || !std::isfinite(period + style.dashOffset) ||
        period < finestDashes * static_cast<double>(lengths.size()))
        return {path};

    std::vector<Path> dashes;
    std::size_t turn = 0;
    // Where the current dash or gap starts.
    double start = -std::fmod(std::fmod(style.dashOffset, period) + period, period);
    double walked = 0;
    bool goesOn = false;
    for (std::size_t i = 0; i < path.edgeCount();) {
        const Segment edge = path.edge(i);
        const double reach = length(edge.span());
        const double end = start + lengths[turn % lengths.size()];
        if (turn % 2 == 0 && end >= walked && reach > 0) {
            const auto pointAt = [&](double way) { return edge.at(std::clamp((way - walked) / reach, 0.0, 1.0)); };
            if (!std::exchange(goesOn, true))
                dashes.push_back(
                    {.points = {pointAt(start)}, .closed = false, .solid = path.solid, .colour = path.colour});
            // A dash of no length is a dot.
            dashes.back().points.push_back(pointAt(std::max(end, start + shortestLine)));
        }
        if (end < walked + reach) {
            start = end;
            ++turn;
            goesOn = false;
        } else {
            walked += reach;
            ++i;
        }
    }
    return dashes;
}

} // namespace sw
