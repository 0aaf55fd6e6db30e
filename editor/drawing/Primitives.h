// The figures that one drag makes: an ellipse, a rectangle, and a polygon or a star.
#pragma once

#include "editor/drawing/Symmetry.h"

namespace sw {

struct PolygonStyle {
    static constexpr int mostCorners = 64;

    int corners = 5;
    bool star = false;
    double innerRadius = 0.5; ///< A star's inner radius, as a share of its outer radius.
};

/// The number of vertices is a multiple of four and of `turns`, so that the path keeps the symmetries of a true
/// ellipse.
Path ellipseIn(const Box &box, double tolerance, int turns = 1);
Path rectangleIn(const Box &box);
Path polygonAround(Vec centre, Vec corner, const PolygonStyle &style);

/// A drag that makes a figure, in model coordinates.
struct PrimitiveDrag {
    enum class Type { Ellipse, Rectangle, Polygon };

    Type type = Type::Ellipse;
    Vec from{0, 0}; ///< A corner of the figure's box, or a polygon's centre.
    Vec to{0, 0};
    bool regular = false; ///< Makes a circle, a square, or a polygon with a corner that points along an axis.
    bool fromCentre = false;
    PolygonStyle style;

    /// The figure and its symmetric images, inside `area`. A figure that lies across a mirror line or the centre of
    /// rotation is centred there, and becomes its own image. A drag that covers no area gives no paths.
    std::vector<Path> paths(const Box &area, double tolerance, const Symmetry &symmetry) const;
};

} // namespace sw
