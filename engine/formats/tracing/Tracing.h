// A drawing on its way to being a shape: the parts that show, finely flattened, from which a shape of any detail can
// be made. They lie within about [-1..1].
#pragma once

#include "engine/content/Problem.h"
#include "engine/content/Shape.h"

#include <QImage>

namespace sw {

struct StrokeStyle {
    double width = 0;
    Qt::PenCapStyle cap = Qt::FlatCap;
    Qt::PenJoinStyle join = Qt::SvgMiterJoin;
    std::vector<double> dashes; ///< The lengths of dashes and gaps, in turn.
    double dashOffset = 0;
};

/// One filled outline with its holes, or one line.
struct Trace {
    enum class Use {
        Body, ///< It collides, unless it lies on another.
        Decoration,
        Background ///< It is left out, unless someone asks for it.
    };

    Path path; ///< With the colours that the drawing gives its stroke and its fill.
    std::vector<Path> holes;
    StrokeStyle style;
    Use use = Use::Body;
};

struct Tracing {
    std::vector<Trace> traces; ///< In the order in which they are to be painted.
    QImage picture; ///< Of [-1..1], as a renderer paints the drawing. Null for a model's edges.
};

} // namespace sw
