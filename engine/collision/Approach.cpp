#include "engine/collision/Approach.h"

namespace sw {
namespace {

std::optional<EdgeApproach> approachToAnEnd(const Segment &path, Vec end, const Clearances &clearances)
{
    const Vec offset = path.from - end;
    const double closing = -dot(offset, path.span());
    if (closing <= 0)
        return {};
    const double excess = lengthSquared(offset) - clearances.end * clearances.end;
    const double discriminant = closing * closing - lengthSquared(path.span()) * excess;
    if (discriminant <= 0)
        return {};
    const double fraction = excess <= 0 ? 0 : (closing - std::sqrt(discriminant)) / lengthSquared(path.span());
    const Vec there = offset + path.span() * fraction;
    if (fraction > 1 || -dot(unit(there), path.span()) <= clearances.leastApproach)
        return {};
    return EdgeApproach{fraction, unit(there), length(there), std::max(clearances.end - length(there), 0.0)};
}

std::optional<EdgeApproach> approachToTheFace(const Segment &path, const Segment &edge, const Clearances &clearances)
{
    const double edgeLength = length(edge.span());
    if (edgeLength == 0)
        return {};
    const Vec along = edge.span() / edgeLength;
    const Vec offset = path.from - edge.from;
    const Vec normal = cross(along, offset) < 0 ? -perpendicular(along) : perpendicular(along);
    const double height = dot(offset, normal);
    const double closing = -dot(path.span(), normal);
    if (closing <= clearances.leastApproach)
        return {};

    // Find the part of the path that is within the clearance. Then narrow it to the part that is beside the edge.
    double first = std::max((height - clearances.face) / closing, 0.0);
    double last = std::min(height / closing, 1.0);
    const double start = dot(offset, along);
    if (const double speed = dot(path.span(), along); speed != 0) {
        const double atOneEnd = -start / speed;
        const double atTheOther = (edgeLength - start) / speed;
        first = std::max(first, std::min(atOneEnd, atTheOther));
        last = std::min(last, std::max(atOneEnd, atTheOther));
    } else if (start < 0 || start > edgeLength) {
        return {};
    }
    if (first > last)
        return {};
    const double distance = height - closing * first;
    return EdgeApproach{first, normal, distance, std::max(clearances.face - distance, 0.0)};
}

} // namespace

std::optional<EdgeApproach> firstApproach(const Segment &path, const Segment &edge, const Clearances &clearances)
{
    std::optional<EdgeApproach> first = approachToTheFace(path, edge, clearances);
    for (const Vec end : {edge.from, edge.to}) {
        const std::optional<EdgeApproach> other = approachToAnEnd(path, end, clearances);
        if (other && (!first || other->fraction < first->fraction))
            first = other;
    }
    return first;
}

} // namespace sw
