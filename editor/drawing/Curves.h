// A path holds plain vertices, and a curve is a run of them that turn gently. These make such runs and recognise them.
// A `tolerance` is how far an edge may stray from the true curve, in the path's own units.
#pragma once

#include "engine/content/Shape.h"

namespace sw {

/// A cubic Bézier curve.
struct Bezier {
    Vec from;
    Vec leaving;
    Vec arriving;
    Vec to;

    Vec at(double t) const;

    /// Adds the curve's vertices after `from`. A straight one adds only its end.
    void appendTo(std::vector<Vec> &points, double tolerance) const;
};

/// The angle by which a path turns at a vertex, from 0 to 180 degrees. It is 0 at an open end.
double turnAt(const Path &path, std::size_t point);

/// False for a vertex that only helps to draw a curve.
bool isCorner(const Path &path, std::size_t point, double tolerance);

/// The curve that an edge stands for, which is straight between two corners.
Bezier curveOf(const Path &path, std::size_t edge, double tolerance);

/// Edges that follow each other. In a closed path they may run on past the last one.
struct EdgeRun {
    std::size_t first = 0;
    std::size_t count = 0;
};

/// The edges from the corner before an edge to the corner after it. In a ring with no corner, the half around the edge.
EdgeRun runAround(const Path &path, std::size_t edge, double tolerance);

/// For each vertex of a run, how far along it lies, from 0 to 1.
std::vector<double> sharesAlong(const Path &path, EdgeRun run);

/// Where corners have moved between `before` and `after` and the curve between them has not, the curve follows them.
void carryCurves(const Path &before, Path &after, double tolerance);

} // namespace sw
