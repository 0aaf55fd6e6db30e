#include "engine/formats/tracing/Joining.h"

#include "engine/collision/Hull.h"
#include "engine/math/Trig.h"

#include <map>

namespace sw {
namespace {

/// A graph of lines and the joints at their ends. End 2i is where line i starts, and end 2i + 1 is where it stops. A
/// walk along several lines is stored as the ends by which it enters them.
class Web
{
public:
    using Walk = std::vector<std::size_t>;

    Web(std::vector<Trace> lines, double gap) : m_lines(std::move(lines)), m_used(m_lines.size())
    {
        for (const Trace &line : m_lines) {
            // The two ends of a short line must not fall into one joint.
            const double reach = std::min(gap, length(line.path.bounds().size()) / 3);
            for (const Vec point : {line.path.points.front(), line.path.points.back()})
                m_jointOf.push_back(jointAt(point, reach, gap));
        }
    }

    /// Takes the outer rim of each connected part of the graph, and then any loops that hang inside a rim.
    void takeLoops(std::vector<Trace> &taken)
    {
        std::vector<std::tuple<double, Walk>> faces;
        const std::vector<std::size_t> next = turns(endsAtJoints(withoutLooseEnds()));
        std::vector<bool> walked(next.size());
        for (std::size_t first = 0; first < next.size(); ++first) {
            Walk walk;
            for (std::size_t end = first; next[end] != none && !walked[end]; end = next[end]) {
                walked[end] = true;
                walk.push_back(end);
            }
            if (const double area = std::abs(traceOf(walk, true).path.area()); area > 1e-9)
                // Rounding makes a loop's two directions tie, so that the direction in which it was drawn is taken.
                faces.emplace_back(-std::round(area * 1e8), std::move(walk));
        }
        std::ranges::sort(faces);
        for (const auto &[area, walk] : faces) {
            if (std::ranges::none_of(walk, [this](std::size_t end) { return m_used[end / 2]; }))
                take(walk, taken);
        }
    }

    /// Takes the remaining lines, and joins them wherever exactly two meet and no loop passes.
    void takeChains(std::vector<Trace> &taken)
    {
        const std::vector<Walk> ends = endsAtJoints(std::vector<bool>(m_lines.size()));
        for (const bool fromTips : {true, false}) {
            for (std::size_t first = 0; first < m_jointOf.size(); ++first) {
                if (fromTips && ends[m_jointOf[first]].size() == 2)
                    continue;
                Walk walk;
                for (std::size_t end = first; !m_used[end / 2];) {
                    m_used[end / 2] = true;
                    walk.push_back(end);
                    if (const Walk &there = ends[m_jointOf[end ^ 1]]; there.size() == 2)
                        end = there[0] == (end ^ 1) ? there[1] : there[0];
                }
                if (!walk.empty())
                    take(walk, taken);
            }
        }
    }

private:
    static constexpr std::size_t none = SIZE_MAX;

    std::size_t jointAt(Vec point, double reach, double cell)
    {
        const glm::ivec2 home(glm::floor(point / cell));
        std::size_t nearest = m_joints.size();
        for (int i = 0; i < 9; ++i) {
            for (const std::size_t joint : m_cells[{home.x + i % 3 - 1, home.y + i / 3 - 1}]) {
                if (const double distance = length(m_joints[joint] - point); distance <= reach) {
                    reach = distance;
                    nearest = joint;
                }
            }
        }
        if (nearest == m_joints.size()) {
            m_cells[{home.x, home.y}].push_back(nearest);
            m_joints.push_back(point);
        }
        return nearest;
    }

    std::vector<Walk> endsAtJoints(const std::vector<bool> &leftOut) const
    {
        std::vector<Walk> ends(m_joints.size());
        for (std::size_t end = 0; end < m_jointOf.size(); ++end) {
            if (!leftOut[end / 2])
                ends[m_jointOf[end]].push_back(end);
        }
        return ends;
    }

    /// Marks the lines that are part of no loop, by cutting off loose ends until there are none.
    std::vector<bool> withoutLooseEnds() const
    {
        std::vector<bool> cut(m_lines.size());
        const std::vector<Walk> ends = endsAtJoints(cut);
        std::vector<std::size_t> degrees;
        for (const Walk &each : ends)
            degrees.push_back(each.size());
        for (std::size_t start = 0; start < ends.size(); ++start) {
            for (std::size_t joint = start; degrees[joint] == 1;) {
                const std::size_t end =
                    *std::ranges::find_if(ends[joint], [&cut](std::size_t each) { return !cut[each / 2]; });
                cut[end / 2] = true;
                --degrees[joint];
                joint = m_jointOf[end ^ 1];
                --degrees[joint];
            }
        }
        return cut;
    }

    /// For each end by which a walk enters a line, the next end that it enters if it always takes the sharpest turn to
    /// one side.
    std::vector<std::size_t> turns(std::vector<Walk> ends) const
    {
        std::vector<std::size_t> next(m_jointOf.size(), none);
        for (Walk &around : ends) {
            std::ranges::sort(around, {},
                              [this](std::size_t end) { return heading(pointOf(end, 1) - pointOf(end, 0)); });
            for (std::size_t i = 0; i < around.size(); ++i)
                next[around[i] ^ 1] = around[(i + 1) % around.size()];
        }
        return next;
    }

    std::size_t indexFrom(std::size_t end, std::size_t steps) const
    {
        return end % 2 == 0 ? steps : m_lines[end / 2].path.points.size() - 1 - steps;
    }

    Vec pointOf(std::size_t end, std::size_t steps) const
    {
        return m_lines[end / 2].path.points[indexFrom(end, steps)];
    }

    Trace traceOf(const Walk &walk, bool closed) const
    {
        Trace trace{{.closed = closed}};
        for (const std::size_t end : walk) {
            const Trace &line = m_lines[end / 2];
            trace.path.colour = line.path.colour;
            trace.style = line.style;
            const bool keepsLast = !closed && end == walk.back();
            for (std::size_t i = 0; i + (keepsLast ? 0 : 1) < line.path.points.size(); ++i)
                trace.path.points.push_back(pointOf(end, i));
        }
        return trace;
    }

    void take(const Walk &walk, std::vector<Trace> &taken)
    {
        for (const std::size_t end : walk)
            m_used[end / 2] = true;
        Trace trace = traceOf(walk, m_jointOf[walk.front()] == m_jointOf[walk.back() ^ 1]);
        trace.path.closed = trace.path.enclosesArea();
        if (trace.path.points.size() > 1)
            taken.push_back(std::move(trace));
    }

    std::vector<Trace> m_lines;
    std::vector<bool> m_used;
    std::vector<Vec> m_joints;
    std::vector<std::size_t> m_jointOf;
    std::map<std::pair<int, int>, std::vector<std::size_t>> m_cells;
};

} // namespace

void closeAlongOutlines(std::vector<Trace> &traces, double gap)
{
    Shape outlines;
    for (const Trace &trace : traces) {
        if (trace.path.closed && trace.use == Trace::Use::Body)
            outlines.paths.push_back(trace.path);
    }
    const Hull hull(outlines);
    Budget budget;
    const auto edgeAt = [&](Vec point) {
        const Hull::Edge *nearest = nullptr;
        hull.forEachEdgeNear(Box{point, point}.grown(gap), budget, [&](const Hull::Edge &edge) {
            if (edge.distanceTo(point) < (nearest ? nearest->distanceTo(point) : gap))
                nearest = &edge;
        });
        return nearest;
    };
    for (Trace &line : traces) {
        if (line.path.closed || line.use != Trace::Use::Body)
            continue;
        const Hull::Edge *from = edgeAt(line.path.points.back());
        const Hull::Edge *to = from ? edgeAt(line.path.points.front()) : nullptr;
        // A line that runs inside an outline or along one is a detail, and stays open.
        const Vec middle = line.path.points[line.path.points.size() / 2];
        if (!to || to->outline != from->outline || line.path.points.size() < 3 || hull.contains(middle) ||
            edgeAt(middle))
            continue;
        const Hull::Outline &outline = hull.outlines()[from->outline];
        const std::span<const Hull::Edge> ring = hull.edges().subspan(outline.firstEdge, outline.edgeCount);
        const auto wayAlong = [&](std::ptrdiff_t step) {
            Path way{{line.path.points.back()}, false};
            for (std::ptrdiff_t at = from - ring.data(); &ring[at] != to;
                 at = (at + step + std::ssize(ring)) % std::ssize(ring))
                way.points.push_back(step > 0 ? ring[at].to : ring[at].from);
            way.points.push_back(line.path.points.front());
            return way;
        };
        if (!budget.spend(40 * std::ssize(ring)))
            return;
        const Path way =
            std::min(wayAlong(1), wayAlong(-1), [](const Path &a, const Path &b) { return a.length() < b.length(); });
        line.path.closed = true;
        for (const Vec point : std::span(way.points).subspan(1, way.points.size() - 2)) {
            if (length(point - way.points.front()) > gap && length(point - way.points.back()) > gap)
                line.path.points.push_back(point);
        }
    }
}

std::vector<Trace> joinLines(std::vector<Trace> traces, double gap)
{
    std::vector<Trace> joined;
    std::vector<Trace> lines;
    for (Trace &trace : traces)
        (trace.path.closed ? joined : lines).push_back(std::move(trace));
    Web web(std::move(lines), gap);
    web.takeLoops(joined);
    web.takeChains(joined);
    return joined;
}

} // namespace sw
