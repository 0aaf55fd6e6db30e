// Finds when a moving point first presses against an edge. The sweep of solid bodies is built from this one test.
#pragma once

#include "engine/math/Segment.h"

namespace sw {

/// How near a point may come to an edge. For a disc, that is its radius.
struct Clearances {
    double face = 0; ///< The clearance from the edge itself.
    /// The clearance from the edge's two ends. It is smaller, so a point that slides along one edge clears the next.
    double end = 0;
    double leastApproach = 0; ///< A path that gets nearer by less than this counts as parallel to the edge.

    Clearances operator/(double scale) const { return {face / scale, end / scale, leastApproach / scale}; }
};

struct EdgeApproach {
    double fraction = 0; ///< How far along the path, from 0 to 1.
    Vec normal{0, 0}; ///< From the edge towards the point.
    double distance = 0; ///< From the edge, along the normal.
    double depth = 0; ///< How much `distance` falls short of the clearance.
};

/// The first place at which a path is within the clearance of an edge and getting nearer. The edge may be a point.
std::optional<EdgeApproach> firstApproach(const Segment &path, const Segment &edge, const Clearances &clearances);

} // namespace sw
