// A path while it is being drawn, by clicks or freehand. It needs no widget.
#pragma once

#include "engine/content/Shape.h"

namespace sw {

class Pen
{
public:
    bool isEmpty() const { return m_points.empty(); }
    const std::vector<Vec> &points() const { return m_points; }

    /// Adds a corner, unless it is within `reach` of the last. Returns whether the outline is now whole: it is back at
    /// its first corner or, mirrored, back on the centre line.
    bool addCorner(Vec point, double reach, bool mirror);

    /// Adds a point of a freehand stroke.
    void trace(Vec point);

    void takeBack();
    void clear() { m_points.clear(); }

    /// What the corners make. Mirrored, a stroke with an end on the centre line joins its image, and any other gets a
    /// twin. Under two corners make nothing.
    std::vector<Path> paths(bool closed, bool mirror) const;

    /// The same for a freehand stroke, smoothed to `pixel` and closed if it ends near its start.
    std::vector<Path> tracedPaths(double pixel, bool mirror) const;

private:
    std::vector<Vec> m_points;
};

} // namespace sw
