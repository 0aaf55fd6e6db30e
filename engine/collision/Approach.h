// When a moving point first presses against an edge: the one test from which the sweep of solid bodies is built.
#pragma once

#include "engine/math/Segment.h"

namespace sw {

/// How near a point may come to an edge. For a disc, that is its radius.
struct Clearances {
    double face = 0; ///< From the edge itself.
    double end = 0; ///< From its two ends. It is the smaller, so that what slides along one edge clears the next.
    double leastApproach = 0; ///< A path that gets nearer by less than this runs along the edge.

    Clearances operator/(double scale) const { return {face / scale, end / scale, leastApproach / scale}; }
};

struct EdgeApproach {
    double fraction = 0; ///< Of the path.
    Vec normal{0, 0}; ///< From the edge towards the point.
    double distance = 0; ///< From the edge, along the normal.
    double depth = 0; ///< By how much that falls short of the clearance.
};

/// The first place at which a path is within the clearance of an edge and getting nearer. The edge may be a point.
std::optional<EdgeApproach> firstApproach(const Segment &path, const Segment &edge, const Clearances &clearances);

} // namespace sw
