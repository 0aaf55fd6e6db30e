#include "editor/drawing/Bending.h"

#include "editor/drawing/Curves.h"

#include <map>

namespace sw {
namespace {

/// A grab nearer to an end than this share of the curve is weighted as if it were this far in. Otherwise a small drag
/// would throw the curve's middle far out.
constexpr double nearestHold = 0.15;

constexpr int fewestBentPieces = 8; ///< So that even a small bend reads as a curve and not as corners.
constexpr int mostBentPieces = 48;

/// How a bend pulls one edge: where the edge's ends lie along the bent run of edges, and which way the run is pulled.
struct Pull {
    double from;
    double to;
    Vec offset;
};

/// Finds the edges that a drag bends, and how far the drag moves each point on them.
class Bend
{
public:
    Bend(const std::vector<Path> &paths, const EdgePoint &held, Vec offset, double tolerance, const Symmetry &symmetry)
        : m_paths(paths), m_tolerance(tolerance)
    {
        const Path &path = paths[held.path];
        const EdgeRun run = runAround(path, held.edge, tolerance);
        m_endsInCorners = isCorner(path, run.first, tolerance);
        findPulls(path, run, offset, symmetry);

        // Where the run overlaps a symmetric image of itself, their pulls add up.
        const double along = path.edge(held.edge).nearestFraction(held.point);
        m_heldWeight = 0;
        for (const Pull &pull : m_pulls[{held.path, held.edge}])
            m_heldWeight += weightAt(std::lerp(pull.from, pull.to, along));
        m_heldWeight = std::max(m_heldWeight, weightAt(nearestHold));
        m_pieces = piecesFor(held.path, run);
    }

    std::vector<Vec> pointsOf(std::size_t index) const
    {
        const Path &path = m_paths[index];
        std::vector<Vec> points;
        for (std::size_t edge = 0; edge < path.points.size(); ++edge) {
            if (!m_pulls.contains({index, edge})) {
                points.push_back(path.points[edge]);
                continue;
            }
            for (int piece = 0; piece < m_pieces; ++piece) {
                const Vec point = bentPoint(index, edge, static_cast<double>(piece) / m_pieces);
                points.push_back(point == path.points[edge] ? point : rounded(point));
            }
        }
        return points;
    }

private:
    using Edge = std::pair<std::size_t, std::size_t>; ///< The index of a path, and of one of its edges.

    void findPulls(const Path &path, EdgeRun run, Vec offset, const Symmetry &symmetry)
    {
        std::vector<Edge> edges;
        std::vector<Vec> middles;
        for (std::size_t index = 0; index < m_paths.size(); ++index) {
            for (std::size_t edge = 0; edge < m_paths[index].edgeCount(); ++edge) {
                edges.emplace_back(index, edge);
                middles.push_back(m_paths[index].edge(edge).at(0.5));
            }
        }
        const PointIndex byMiddle(middles);
        const std::vector<double> shares = sharesAlong(path, run);
        const std::vector<Symmetry::Image> images = symmetry.images();
        for (std::size_t i = 0; i < run.count; ++i) {
            const Segment own = path.edge((run.first + i) % path.points.size());
            for (const Symmetry::Image &image : images) {
                for (const std::size_t found : byMiddle.at(image(own.at(0.5)))) {
                    const Path &other = m_paths[edges[found].first];
                    // Another path that merely lies on this one stays as it is.
                    if (&other != &path && length(middles[found] - own.at(0.5)) < samePlace)
                        continue;
                    const Segment twin = other.edge(edges[found].second);
                    if (length(twin.from - image(own.from)) < samePlace)
                        m_pulls[edges[found]].push_back({shares[i], shares[i + 1], image(offset)});
                    else if (length(twin.to - image(own.from)) < samePlace)
                        m_pulls[edges[found]].push_back({shares[i + 1], shares[i], image(offset)});
                }
            }
        }
    }

    /// How strongly a point at `share` of the run is pulled. Between two corners the weight is a parabola. In a ring
    /// without corners it fades out at both ends, so that the bend makes no new corners.
    double weightAt(double share) const
    {
        const double parabola = 4 * share * (1 - share);
        return m_endsInCorners ? parabola : parabola * parabola;
    }

    Vec bentPoint(std::size_t path, std::size_t edge, double along) const
    {
        Vec point = curveOf(m_paths[path], edge, m_tolerance).at(along);
        for (const Pull &pull : m_pulls.at({path, edge}))
            point += pull.offset * (weightAt(std::lerp(pull.from, pull.to, along)) / m_heldWeight);
        return point;
    }

    /// The number of pieces into which each edge is cut. It is the same for all edges, so a symmetric run stays
    /// symmetric.
    int piecesFor(std::size_t path, EdgeRun run) const
    {
        double sag = 0;
        for (std::size_t i = 0; i < run.count; ++i) {
            const std::size_t edge = (run.first + i) % m_paths[path].points.size();
            const Segment chord{bentPoint(path, edge, 0), bentPoint(path, edge, 1)};
            sag = std::max(sag, chord.distanceTo(bentPoint(path, edge, 0.5)));
        }
        // A curve keeps its vertices until they are clearly too few, or each drag would add more.
        if (sag < (run.count == 1 ? 1 : 2) * m_tolerance)
            return 1;
        const int needed = static_cast<int>(std::ceil(std::sqrt(sag / m_tolerance)));
        return std::clamp(needed + needed % 2, run.count == 1 ? fewestBentPieces : 2, mostBentPieces);
    }

    const std::vector<Path> &m_paths;
    double m_tolerance;
    std::map<Edge, std::vector<Pull>> m_pulls;
    bool m_endsInCorners = true;
    double m_heldWeight = 1;
    int m_pieces = 1;
};

} // namespace

std::optional<EdgePoint> edgeNear(std::span<const Path> paths, Vec point, double reach,
                                  const std::function<bool(std::size_t)> &counts)
{
    std::optional<EdgePoint> nearest;
    for (std::size_t path = 0; path < paths.size(); ++path) {
        if (counts && !counts(path))
            continue;
        for (std::size_t edge = 0; edge < paths[path].edgeCount(); ++edge) {
            const Segment segment = paths[path].edge(edge);
            if (const double distance = segment.distanceTo(point); distance <= reach) {
                reach = distance;
                nearest = {path, edge, segment.nearestPoint(point)};
            }
        }
    }
    return nearest;
}

void bend(std::vector<Path> &paths, const EdgePoint &held, Vec offset, double tolerance, const Symmetry &symmetry)
{
    const std::vector<Path> before = paths;
    const Bend bent(before, held, offset, tolerance, symmetry);
    for (std::size_t path = 0; path < paths.size(); ++path)
        paths[path].points = bent.pointsOf(path);
}

} // namespace sw
