#pragma once

#include <vector>

namespace sw {

/// How a curve gets from one point to the next. A smooth segment never overshoots its ends.
enum class Easing { Linear, Smooth, Step };

struct CurvePoint {
    double x = 0;
    double y = 0;
    Easing easing = Easing::Linear; ///< Of the segment that starts here.

    bool operator==(const CurvePoint &) const = default;
};

/// A function through one or more points, whose x values rise. Before the first point it holds that point's value.
struct Curve {
    std::vector<CurvePoint> points;
    bool extends = false; ///< Past the last point: go on at the last segment's slope, rather than hold.
    bool followsTime = false; ///< In a game, x is the level's seconds rather than the score.

    double at(double x) const;

    bool operator==(const Curve &) const = default;
};

} // namespace sw
