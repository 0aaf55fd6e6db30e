// A drawing on its way to being a shape: its outlines, finely flattened, from which a shape of any detail can be made.
#pragma once

#include "engine/content/Problem.h"
#include "engine/content/Shape.h"

#include <QByteArray>

namespace sw {

struct Trace {
    Path path; ///< With the colours that the drawing gives its stroke and its fill.
    std::vector<bool> corners; ///< For each point, whether it is a corner and no part of a curve.
    double width = 0; ///< Of its stroke.
    std::size_t layer = 0; ///< Higher ones are painted later.
    bool hasCaps = false; ///< Its stroke reaches half of its width past its ends.

    void add(Vec point, bool isCorner)
    {
        path.points.push_back(point);
        corners.push_back(isCorner);
    }
};

/// Fitted to [-1..1] together, the largest first.
using Tracing = std::vector<Trace>;

inline constexpr std::size_t mostTraces = 1'000;

/// Drops the background and what is empty or drawn twice, and joins what touches.
Tracing traceSvg(const QByteArray &bytes, Problems &problems);

/// Joins fitted lines whose ends are within `gap`, and puts the result in order.
Tracing outlinesOf(Tracing traces, double gap, Problems &problems);

} // namespace sw
