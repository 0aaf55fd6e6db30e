// The edges of some paths, split wherever they meet, so that no two pieces cross.
#pragma once

#include "engine/content/Shape.h"
#include "engine/math/Budget.h"

namespace sw {

struct Arrangement {
    struct Piece {
        std::size_t from = 0; ///< An index in `vertices`. Pieces that meet share the index.
        std::size_t to = 0;
        std::size_t path = 0;

        bool coincidesWith(const Piece &other) const
        {
            return (from == other.from && to == other.to) || (from == other.to && to == other.from);
        }
    };

    /// The arrangement is incomplete if the budget runs out.
    Arrangement(std::span<const Path *const> paths, Budget &budget);

    Segment segmentOf(const Piece &piece) const { return {vertices[piece.from], vertices[piece.to]}; }

    std::vector<Vec> vertices;
    std::vector<Piece> pieces; ///< Ordered by path, and then along each path.
};

/// Joins pieces end to start, and gives each loop's vertices. Where there is a choice it turns right, so that a loop
/// goes round one area: the one on the right of its pieces.
std::vector<std::vector<std::size_t>> traceLoops(std::span<const Arrangement::Piece> pieces,
                                                 std::span<const Vec> vertices);

} // namespace sw
