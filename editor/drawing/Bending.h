// Dragging a straight edge bends it into a curve. Dragging a curve bends the whole curve, from corner to corner.
#pragma once

#include "editor/drawing/Symmetry.h"

namespace sw {

struct EdgePoint {
    std::size_t path = 0;
    std::size_t edge = 0;
    Vec point{0, 0};
};

/// The nearest point of any edge within `reach`. Of edges that lie on each other, the one painted last counts.
std::optional<EdgePoint> edgeNear(std::span<const Path> paths, Vec point, double reach,
                                  const std::function<bool(std::size_t path)> &counts = {});

/// Bends the paths so that the held point moves by `offset`. The edge's symmetric images bend with it.
void bend(std::vector<Path> &paths, const EdgePoint &held, Vec offset, double tolerance, const Symmetry &symmetry = {});

} // namespace sw
