// The search that the exact test and the pixel test share.
#pragma once

#include "engine/collision/Pose.h"

namespace sw {

/// Offers `accept(edge of a, edge of b, that edge in a's coordinates)` at least every pair of edges that come `within`
/// some field units of each other, until it returns true or the allowance is spent.
template <class Accept>
bool anyNearEdges(const Pose &a, const Pose &b, const Transform &bToA, double within, Allowance &allowance,
                  Accept accept)
{
    const double tolerance = within / a.size;
    const Vec centre = bToA.inverse().offset;
    const Box aroundA = Box{centre, centre}.grown((a.radius() + 2 * within) / b.size);
    return b.hull->anyEdgeNear(aroundA, allowance, [&](const Hull::Edge &edge) {
        const Segment moved = bToA(edge);
        return a.hull->anyEdgeNear(moved.box().grown(tolerance), allowance, [&](const Hull::Edge &other) {
            return touch(moved, other, tolerance) && accept(other, edge, moved);
        });
    });
}

/// Where no edges cross, one point of each outline tells whether all of it is inside the other body.
inline bool oneIsInsideTheOther(const Pose &a, const Pose &b, const Transform &bToA, Allowance &allowance)
{
    const auto holds = [&allowance](const Hull &outer, const Hull &inner, const Transform &innerToOuter) {
        return std::ranges::any_of(inner.outlines(), [&](const Hull::Outline &outline) {
            return !allowance.spend(1) ||
                   outer.contains(innerToOuter(inner.edges()[outline.firstEdge].from), allowance);
        });
    };
    return holds(*a.hull, *b.hull, bToA) || holds(*b.hull, *a.hull, bToA.inverse());
}

} // namespace sw
