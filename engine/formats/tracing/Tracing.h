// The intermediate form of an imported drawing: its visible parts, finely flattened. A shape of any level of detail can
// be made from them. They lie within about [-1..1].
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
        Body, ///< It collides, unless it lies on another body.
        Decoration,
        Background ///< It is left out, unless the user chooses to keep it.
    };

    Path path; ///< With the colours that the drawing gives its stroke and its fill.
    std::vector<Path> holes;
    StrokeStyle style;
    Use use = Use::Body;
};

struct Tracing {
    std::vector<Trace> traces; ///< In the order in which they are to be painted.
    QImage picture; ///< A renderer's picture of the square [-1..1]. It is null for a model's edges.
};

} // namespace sw
