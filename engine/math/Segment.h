#pragma once

#include "engine/math/Vec.h"

#include <optional>

namespace sw {

struct Segment {
    Vec from;
    Vec to;

    Vec span() const { return to - from; }
    Box box() const { return Box::between(from, to); }
    Vec at(double t) const { return from + span() * t; }

    /// Where along the segment, from 0 to 1, it comes nearest to a point.
    double nearestFraction(Vec point) const
    {
        const double square = lengthSquared(span());
        return square > 0 ? std::clamp(dot(point - from, span()) / square, 0.0, 1.0) : 0;
    }

    Vec nearestPoint(Vec point) const { return at(nearestFraction(point)); }
    double distanceTo(Vec point) const { return length(point - nearestPoint(point)); }

    /// The part that is inside a box, if any is.
    std::optional<Segment> partIn(const Box &area) const
    {
        if (!area.touches(box()))
            return {};
        double first = 0;
        double last = 1;
        for (int axis = 0; axis < 2; ++axis) {
            if (span()[axis] != 0) {
                const double low = (area.min[axis] - from[axis]) / span()[axis];
                const double high = (area.max[axis] - from[axis]) / span()[axis];
                first = std::max(first, std::min(low, high));
                last = std::min(last, std::max(low, high));
            }
        }
        return first <= last ? std::optional(Segment{at(first), at(last)}) : std::nullopt;
    }

    /// Whether all of `other` lies on one side of this segment's line, by more than `tolerance`.
    bool hasToOneSide(const Segment &other, double tolerance) const
    {
        const Vec along = span();
        const double margin = tolerance * (std::abs(along.x) + std::abs(along.y));
        const double first = cross(along, other.from - from);
        const double second = cross(along, other.to - from);
        return std::min(first, second) > margin || std::max(first, second) < -margin;
    }
};

/// Whether two segments cross or come within about `tolerance`. Either may be a single point.
inline bool touch(const Segment &a, const Segment &b, double tolerance)
{
    return !a.hasToOneSide(b, tolerance) && !b.hasToOneSide(a, tolerance) && a.box().grown(tolerance).touches(b.box());
}

/// Where along `a`, from 0 to 1, it first meets `b`. The two must touch.
inline double meetingFraction(const Segment &a, const Segment &b)
{
    const double slant = cross(a.span(), b.span());
    const bool parallel = slant * slant <= 1e-18 * lengthSquared(a.span()) * lengthSquared(b.span());
    if (parallel)
        return std::min(a.nearestFraction(b.from), a.nearestFraction(b.to));
    return std::clamp(cross(b.from - a.from, b.span()) / slant, 0.0, 1.0);
}

} // namespace sw
