#pragma once

#include "engine/content/ValueInfo.h"

#include <array>

namespace sw {

enum class Edge : std::uint8_t { Wrap, Bounce, Stop, Remove };

inline constexpr std::array edgeChoices{Choice{"wrap", Label::tr("wraps")}, Choice{"bounce", Label::tr("bounces")},
                                        Choice{"stop", Label::tr("stops")}, Choice{"remove", Label::tr("is removed")}};
static_assert(follows<Edge, edgeChoices>());

/// What a body does at the field's left, right, top and bottom edges. A property stores this as a number, with two bits
/// for each edge.
struct Edges : std::array<Edge, 4> {
    static constexpr Edges from(double number)
    {
        Edges edges{};
        for (std::size_t i = 0; i < edges.size(); ++i)
            edges[i] = static_cast<Edge>(static_cast<int>(number) >> 2 * i & 3);
        return edges;
    }

    static constexpr Edges ofAxes(Edge x, Edge y) { return {{x, x, y, y}}; }

    constexpr double number() const
    {
        int bits = 0;
        for (std::size_t i = 0; i < size(); ++i)
            bits |= static_cast<int>((*this)[i]) << 2 * i;
        return bits;
    }

    /// The edge on the same side of the centre as `place`.
    constexpr Edge towards(int axis, double place) const { return (*this)[2 * axis + (place < 0 ? 0 : 1)]; }
    constexpr bool isAlikeOnEachAxis() const { return (*this)[0] == (*this)[1] && (*this)[2] == (*this)[3]; }
};

} // namespace sw
