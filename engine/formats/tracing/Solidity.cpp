#include "engine/formats/tracing/Solidity.h"

#include "engine/collision/Hull.h"
#include "engine/formats/tracing/Area.h"
#include "engine/formats/tracing/BoxIndex.h"

namespace sw {
namespace {

/// A fill is sampled this far inside its own edge, so that it does not count as lying on the neighbours that surround
/// it.
constexpr double sampleInset = 3 * seam;

/// The bodies that other traces may lie on.
class Grounds
{
public:
    void add(const Trace &trace)
    {
        // The holes must run opposite to the outline, so that the joined polygon leaves them empty.
        Area loops{trace.path};
        for (const Path &hole : trace.holes) {
            loops.push_back(hole);
            if (trace.path.area() > 0)
                std::ranges::reverse(loops.back().points);
        }
        m_index.add(m_grounds.size(), trace.path.bounds());
        m_grounds.emplace_back(Shape{.paths = {polygonOf(loops)}});
    }

    /// Whether the whole trace lies on these bodies. It is always false once the budget is spent.
    bool takeIn(const Trace &trace, double slack)
    {
        const Path &path = trace.path;
        const double inset = path.fill ? std::copysign(sampleInset, path.area()) : 0;
        for (std::size_t i = 0; i < path.edgeCount(); ++i) {
            const Segment edge = path.edge(i);
            const Vec along = unit(edge.span());
            const int samples = 1 + static_cast<int>(std::min(length(edge.span()), 3.0) * samplesPerUnit);
            for (int sample = 0; sample < samples; ++sample) {
                const Vec point = edge.at((sample + 0.5) / samples) + Vec(-along.y, along.x) * inset;
                if (!takeIn(point, path.fill ? 0 : slack))
                    return false;
            }
        }
        return true;
    }

private:
    static constexpr double samplesPerUnit = 100;

    bool takeIn(Vec point, double slack)
    {
        const Box reach = Box{point, point}.grown(slack);
        const auto isNear = [&](const Segment &edge) { return edge.distanceTo(point) <= slack; };
        const auto holdsIt = [&](std::size_t i) {
            return m_grounds[i].contains(point, m_budget) || m_grounds[i].anyEdgeNear(reach, m_budget, isNear);
        };
        if (m_grounds.empty() || m_budget.isSpent())
            return false;
        if (holdsIt(m_last))
            return true;
        const std::vector<std::size_t> near = m_index.touching(reach);
        m_budget.spend(std::ssize(near));
        const auto found = std::ranges::find_if(near, holdsIt);
        m_last = found == near.end() ? m_last : *found;
        return found != near.end();
    }

    std::vector<Hull> m_grounds;
    BoxIndex m_index;
    std::size_t m_last = 0; ///< The ground that held the last point, and most likely holds the next.
    Budget m_budget{20 * Budget::usual};
};

} // namespace

std::vector<Standing> standingsOf(const std::vector<const Trace *> &traces, double slack)
{
    std::vector<Standing> standings(traces.size());
    Grounds fills;
    std::vector<std::pair<double, std::size_t>> bySize;
    for (std::size_t i = 0; i < traces.size(); ++i) {
        const Trace &trace = *traces[i];
        const bool isABody = trace.use != Trace::Use::Decoration;
        standings[i].liesOnAFill = fills.takeIn(trace, slack);
        if (isABody && !standings[i].liesOnAFill) {
            bySize.emplace_back(trace.path.closed ? -std::abs(trace.path.area()) : 0, i);
            if (trace.path.fill)
                fills.add(trace);
        }
    }
    // A closed line without a fill is solid inside too, as a ship's outline is.
    std::ranges::sort(bySize);
    Grounds outlines;
    for (const auto &[size, i] : bySize) {
        const Trace &trace = *traces[i];
        standings[i].isSolid = !outlines.takeIn(trace, slack);
        if (standings[i].isSolid && trace.path.closed && !trace.path.fill)
            outlines.add(trace);
    }
    return standings;
}

} // namespace sw
