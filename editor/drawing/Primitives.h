// The figures that one drag makes: an ellipse, a rectangle, and a polygon or a star.
#pragma once

#include "editor/drawing/Symmetry.h"

namespace sw {

struct PolygonStyle {
    static constexpr int mostCorners = 64;

    int corners = 5;
    bool star = false;
    double innerRadius = 0.5; ///< Of a star, as a share of the outer one.
};

/// The number of its vertices is a multiple of four and of `turns`, so that it has the symmetries of a true ellipse.
Path ellipseIn(const Box &box, double tolerance, int turns = 1);
Path rectangleIn(const Box &box);
Path polygonAround(Vec centre, Vec corner, const PolygonStyle &style);

/// A drag that makes a figure, in model coordinates.
struct PrimitiveDrag {
    enum class Type { Ellipse, Rectangle, Polygon };

    Type type = Type::Ellipse;
    Vec from{0, 0}; ///< A corner of the figure's box, or a polygon's centre.
    Vec to{0, 0};
    bool regular = false; ///< It makes a circle, a square, or a polygon with a corner straight up, down or aside.
    bool fromCentre = false;
    PolygonStyle style;

    /// The figure and its images, inside `area`. A figure that lies across the mirror's line or the centre of turning
    /// is centred there, and is its own image. A drag that covers no area makes nothing.
    std::vector<Path> paths(const Box &area, double tolerance, const Symmetry &symmetry) const;
};

} // namespace sw
