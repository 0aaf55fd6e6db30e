// A path while it is being drawn, by clicks or freehand. It needs no widget.
#pragma once

#include "editor/drawing/Symmetry.h"

namespace sw {

/// The limits and the symmetry that a canvas applies to a drawing.
struct DrawingRules {
    Box area;
    double tolerance = 0; ///< How far a drawn edge may stray from the true curve.
    Symmetry symmetry;
};

class Pen
{
public:
    bool isEmpty() const { return m_points.empty(); }
    const std::vector<Vec> &points() const { return m_points; }

    /// Adds a corner, unless it is within `reach` of the previous one. The corner snaps to the first corner, to a
    /// symmetric image of the first corner, or to a mirror line, if one of these is near.
    void addCorner(Vec point, double reach, const Symmetry &symmetry);

    /// Makes the path curve through the latest corner, and leave that corner in the direction of `point`.
    void pullTowards(Vec point);
    /// The vector from the latest corner to the point given to `pullTowards`. Zero if the corner is sharp.
    Vec pull() const { return isEmpty() ? Vec(0, 0) : m_pulls.back(); }

    /// Whether the outline is back at its first corner, or forms a ring together with its symmetric images.
    bool isWhole(const DrawingRules &rules) const;

    /// Adds a point of a freehand stroke.
    void trace(Vec point);

    void takeBack();
    void clear() { *this = {}; }

    /// The path through the corners, and its symmetric images. Paths whose ends meet are joined. The result is empty if
    /// there are fewer than two corners.
    std::vector<Path> paths(bool closed, const DrawingRules &rules) const;

    /// Like `paths`, for a freehand stroke. The stroke is smoothed, and is closed if it ends near its start. `pixel` is
    /// the size of a logical pixel in model units.
    std::vector<Path> tracedPaths(double pixel, const DrawingRules &rules) const;

private:
    bool isBackAtStart() const { return m_points.size() > 2 && m_points.back() == m_points.front(); }
    Path stroke(bool closed, const DrawingRules &rules) const;

    std::vector<Vec> m_points;
    std::vector<Vec> m_pulls; ///< For each point, its Bézier handle. It is zero at a sharp corner.
};

} // namespace sw
