// A path holds only plain vertices, and a curve is a run of vertices that turn gently. These functions make and
// recognise such runs. A `tolerance` is how far an edge may stray from the true curve, in the path's own units.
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

    /// Appends the curve's vertices, except `from`. A straight curve appends only its end.
    void appendTo(std::vector<Vec> &points, double tolerance) const;
};

/// The angle by which a path turns at a vertex, from 0 to 180 degrees. It is 0 at an open end.
double turnAt(const Path &path, std::size_t point);

/// False for a vertex that only helps to draw a curve.
bool isCorner(const Path &path, std::size_t point, double tolerance);

/// The curve that an edge approximates. An edge between two corners gives a straight line.
Bezier curveOf(const Path &path, std::size_t edge, double tolerance);

/// Consecutive edges of a path. In a closed path, the run may wrap round from the last edge to the first.
struct EdgeRun {
    std::size_t first = 0;
    std::size_t count = 0;
};

/// The edges from the corner before `edge` to the corner after it. In a ring with no corner, this is the half of the
/// ring that is centred on `edge`.
EdgeRun runAround(const Path &path, std::size_t edge, double tolerance);

/// For each vertex of a run, how far along it lies, from 0 to 1.
std::vector<double> sharesAlong(const Path &path, EdgeRun run);

/// Moves a curve's vertices along with its corners, wherever the corners have moved between `before` and `after` but
/// the vertices between them have not.
void carryCurves(const Path &before, Path &after, double tolerance);

} // namespace sw
