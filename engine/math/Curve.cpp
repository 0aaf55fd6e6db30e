#include "engine/math/Curve.h"

#include <algorithm>
#include <cassert>

namespace sw {
namespace {

double slope(const CurvePoint &from, const CurvePoint &to)
{
    return (to.y - from.y) / (to.x - from.x);
}

/// The harmonic mean of the slopes on both sides is under twice either one, which keeps a cubic monotonic.
double tangent(const Curve &curve, std::size_t index)
{
    const auto &points = curve.points;
    if (index == 0)
        return 0;
    const double before = slope(points[index - 1], points[index]);
    if (index + 1 == points.size())
        return curve.extends ? before : 0;
    const double after = slope(points[index], points[index + 1]);
    return before * after > 0 ? 2 * before * after / (before + after) : 0;
}

} // namespace

double Curve::at(double x) const
{
    assert(!points.empty());
    const auto next = std::ranges::upper_bound(points, x, {}, &CurvePoint::x);
    if (next == points.begin())
        return next->y;
    const auto index = static_cast<std::size_t>(next - points.begin()) - 1;
    const CurvePoint &from = points[index];
    if (next == points.end())
        return extends && index > 0 ? from.y + (x - from.x) * slope(points[index - 1], from) : from.y;

    const double width = next->x - from.x;
    const double t = (x - from.x) / width;
    const double rise = next->y - from.y;
    switch (from.easing) {
    case Easing::Step:
        return from.y;
    case Easing::Smooth:
        return from.y + rise * t * t * (3 - 2 * t) +
               width * t * (1 - t) * (tangent(*this, index) * (1 - t) - tangent(*this, index + 1) * t);
    case Easing::Linear:
        break;
    }
    return from.y + rise * t;
}

} // namespace sw
