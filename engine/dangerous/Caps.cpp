#include "engine/dangerous/Caps.h"

#include "engine/content/Arrangement.h"

namespace sw {
namespace {

struct Cap {
    std::vector<Vec> vertices;
    std::vector<Arrangement::Piece> pieces;

    bool canJoin(std::size_t from, std::size_t to) const
    {
        return std::ranges::none_of(pieces, [&](const Arrangement::Piece &piece) {
            const bool sharesAnEnd = piece.from == from || piece.from == to || piece.to == from || piece.to == to;
            return piece.coincidesWith({from, to}) ||
                   (!sharesAnEnd &&
                    touch({vertices[from], vertices[to]}, {vertices[piece.from], vertices[piece.to]}, 1e-9));
        });
    }

    /// Finds the hole's corner that is farthest along `way`, and joins it to the nearest vertex beyond it that can be
    /// reached without crossing an edge. The hole is the `count` vertices from `first`.
    void bridge(std::size_t first, std::size_t count, Vec way)
    {
        std::size_t from = first;
        for (std::size_t i = first; i < first + count; ++i)
            from = dot(vertices[i] - vertices[from], way) > 0 ? i : from;
        std::size_t to = from;
        double nearest = infinity;
        for (std::size_t i = 0; i < vertices.size(); ++i) {
            const Vec offset = vertices[i] - vertices[from];
            if (dot(offset, way) > 0 && length(offset) < nearest && canJoin(from, i)) {
                nearest = length(offset);
                to = i;
            }
        }
        if (to != from) {
            pieces.push_back({from, to});
            pieces.push_back({to, from});
        }
    }
};

} // namespace

/// Each hole is joined to other vertices on two opposite sides, so that no single face surrounds it.
std::vector<std::vector<std::size_t>> facesOfCap(const std::vector<Loop> &loops)
{
    Cap cap;
    for (const Loop &loop : loops) {
        const std::size_t first = cap.vertices.size();
        for (std::size_t i = 0; i < loop.size(); ++i) {
            cap.vertices.push_back(loop[i]);
            cap.pieces.push_back({first + i, first + (i + 1) % loop.size()});
        }
    }
    // The direction is slanted, because the corners of a drawing often line up with an axis.
    const Vec way = unit({1, 0.0371});
    std::size_t first = 0;
    for (const Loop &loop : loops) {
        if (loops.size() > 1 && Path{loop}.area() < 0) {
            cap.bridge(first, loop.size(), way);
            cap.bridge(first, loop.size(), -way);
        }
        first += loop.size();
    }
    return traceLoops(cap.pieces, cap.vertices);
}

} // namespace sw
