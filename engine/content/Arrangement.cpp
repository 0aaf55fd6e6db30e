#include "engine/content/Arrangement.h"

#include "engine/math/HeapSort.h"

#include <algorithm>

namespace sw {
namespace {

/// In the shape's units. Points this near are merged, so that a hole whose corners lie on an edge, apart from rounding,
/// leaves no sliver there.
constexpr double weldDistance = 1e-5;

/// What it costs to keep and sort one more point, for the budget.
constexpr int stepsToSplit = 50;

/// An index, and the number by which it is sorted.
struct Ranked {
    double rank = 0;
    std::size_t index = 0;

    bool operator<(const Ranked &other) const { return rank != other.rank ? rank < other.rank : index < other.index; }
};

struct SplitEdge : Segment {
    std::size_t path = 0;
    std::vector<Ranked> stops; ///< The vertices on the edge, ranked by how far along it they lie.

    void stopAt(Vec point, std::vector<Vec> &vertices)
    {
        stops.push_back({dot(point - from, span()), vertices.size()});
        vertices.push_back(point);
    }
};

/// Returns whether an end of `other` lies on the edge.
bool splitAtEndsOf(const Segment &other, SplitEdge &edge, std::vector<Vec> &vertices)
{
    bool found = false;
    for (const Vec end : {other.from, other.to}) {
        if (edge.distanceTo(end) >= weldDistance)
            continue;
        found = true;
        if (end != edge.from && end != edge.to)
            edge.stopAt(end, vertices);
    }
    return found;
}

void splitEachOther(SplitEdge &a, SplitEdge &b, std::vector<Vec> &vertices)
{
    const bool bEndsOnA = splitAtEndsOf(b, a, vertices);
    const bool aEndsOnB = splitAtEndsOf(a, b, vertices);
    if (bEndsOnA || aEndsOnB || !touch(a, b, 0))
        return;
    const Vec crossing = a.at(meetingFraction(a, b));
    a.stopAt(crossing, vertices);
    b.stopAt(crossing, vertices);
}

/// Sweeps from left to right, so that only edges above one another are compared.
void splitAll(std::vector<SplitEdge> &edges, std::vector<Vec> &vertices, Budget &budget)
{
    std::vector<Ranked> order;
    for (const SplitEdge &edge : edges)
        order.push_back({edge.box().min.x, order.size()});
    heapSort(order);
    for (std::size_t i = 0; i < order.size(); ++i) {
        SplitEdge &edge = edges[order[i].index];
        const Box around = edge.box().grown(weldDistance);
        for (std::size_t j = i + 1; j < order.size() && order[j].rank <= around.max.x && budget.spend(1); ++j) {
            SplitEdge &other = edges[order[j].index];
            if (around.touches(other.box()) && touch(edge, other, weldDistance) && budget.spend(stepsToSplit))
                splitEachOther(edge, other, vertices);
        }
    }
}

/// Merges vertices that coincide. Returns for each vertex the index of the vertex that represents it.
std::vector<std::size_t> weld(const std::vector<Vec> &vertices, Budget &budget)
{
    // Sort along a slanted axis, since the vertices of a drawing often line up vertically or horizontally.
    const Vec axis = unit({1, 0.371});
    std::vector<Ranked> order;
    for (const Vec vertex : vertices)
        order.push_back({dot(vertex, axis), order.size()});
    heapSort(order);
    std::vector<std::size_t> welded(vertices.size());
    for (std::size_t i = 0; i < order.size(); ++i) {
        const std::size_t vertex = order[i].index;
        welded[vertex] = vertex;
        for (std::size_t j = i; j-- > 0 && order[i].rank - order[j].rank < weldDistance && budget.spend(1);) {
            if (length(vertices[order[j].index] - vertices[vertex]) < weldDistance) {
                welded[vertex] = welded[order[j].index];
                break;
            }
        }
    }
    return welded;
}

/// Ranks a turn: -2 for going straight back, negative for a left turn, and nearly 2 for the sharpest right turn.
double turnBetween(const Arrangement::Piece &first, const Arrangement::Piece &second, std::span<const Vec> vertices)
{
    const Vec in = vertices[first.to] - vertices[first.from];
    const Vec out = vertices[second.to] - vertices[second.from];
    const double sharpness = 1 - dot(unit(in), unit(out));
    return cross(in, out) <= 0 || second.to == first.from ? -sharpness : sharpness;
}

} // namespace

Arrangement::Arrangement(std::span<const Path *const> paths, Budget &budget)
{
    std::vector<SplitEdge> edges;
    for (std::size_t path = 0; path < paths.size(); ++path) {
        for (std::size_t i = 0; i < paths[path]->edgeCount() && budget.spend(stepsToSplit); ++i) {
            SplitEdge &edge = edges.emplace_back(SplitEdge{paths[path]->edge(i), path});
            edge.stopAt(edge.from, vertices);
            edge.stopAt(edge.to, vertices);
        }
    }
    splitAll(edges, vertices, budget);
    if (budget.isSpent())
        return;
    const std::vector<std::size_t> welded = weld(vertices, budget);
    for (SplitEdge &edge : edges) {
        heapSort(edge.stops);
        for (std::size_t i = 1; i < edge.stops.size(); ++i) {
            const Piece piece{welded[edge.stops[i - 1].index], welded[edge.stops[i].index], edge.path};
            if (piece.from != piece.to)
                pieces.push_back(piece);
        }
    }
}

std::vector<std::vector<std::size_t>> traceLoops(std::span<const Arrangement::Piece> pieces,
                                                 std::span<const Vec> vertices)
{
    std::vector<std::vector<std::size_t>> leaving(vertices.size());
    for (std::size_t i = 0; i < pieces.size(); ++i)
        leaving[pieces[i].from].push_back(i);
    std::vector<int> uses(pieces.size());
    std::vector<std::vector<std::size_t>> loops;
    for (std::size_t first = 0; first < pieces.size(); ++first) {
        std::vector<std::size_t> loop;
        for (std::size_t at = first; uses[at] == 0;) {
            ++uses[at];
            const Arrangement::Piece &piece = pieces[at];
            loop.push_back(piece.from);
            double sharpest = -infinity;
            for (const std::size_t next : leaving[piece.to]) {
                const double turn = turnBetween(piece, pieces[next], vertices);
                if ((uses[next] == 0 || next == first) && turn > sharpest) {
                    sharpest = turn;
                    at = next;
                }
            }
        }
        if (loop.size() > 2)
            loops.push_back(std::move(loop));
    }
    return loops;
}

} // namespace sw
