// A path while it is being drawn, by clicks or freehand. It needs no widget.
#pragma once

#include "editor/drawing/Symmetry.h"

namespace sw {

/// What a canvas lets be drawn.
struct DrawingRules {
    Box area;
    double tolerance = 0; ///< How far a curve's edges may stray from it.
    Symmetry symmetry;
};

class Pen
{
public:
    bool isEmpty() const { return m_points.empty(); }
    const std::vector<Vec> &points() const { return m_points; }

    /// Adds a corner, unless it is within `reach` of the last. One near the first corner, an image of that or a
    /// mirror's line goes exactly there.
    void addCorner(Vec point, double reach, const Symmetry &symmetry);

    /// Makes the path curve through the corner that was added last, leaving it towards a point.
    void pullTowards(Vec point);
    /// From that corner to that point, or zero.
    Vec pull() const { return isEmpty() ? Vec(0, 0) : m_pulls.back(); }

    /// Whether the outline is back at its first corner, or makes a ring with its images.
    bool isWhole(const DrawingRules &rules) const;

    /// Adds a point of a freehand stroke.
    void trace(Vec point);

    void takeBack();
    void clear() { *this = {}; }

    /// What the corners make, with its images. Those whose ends meet are joined. Under two corners make nothing.
    std::vector<Path> paths(bool closed, const DrawingRules &rules) const;

    /// The same for a freehand stroke, smoothed to `pixel` and closed if it ends near its start.
    std::vector<Path> tracedPaths(double pixel, const DrawingRules &rules) const;

private:
    bool isBackAtStart() const { return m_points.size() > 2 && m_points.back() == m_points.front(); }
    Path stroke(bool closed, const DrawingRules &rules) const;

    std::vector<Vec> m_points;
    std::vector<Vec> m_pulls; ///< For each point, its Bézier handle. It is zero at a sharp corner.
};

} // namespace sw
