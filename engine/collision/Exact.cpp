#include "engine/collision/Exact.h"

#include "engine/collision/NearEdges.h"

namespace sw {

bool outlinesTouch(const Pose &a, const Pose &b, Allowance &allowance)
{
    // The edges of b are transformed, while a's are found through its tree.
    if (b.hull->edges().size() > a.hull->edges().size())
        return outlinesTouch(b, a, allowance);
    const Transform bToA = b.toShapeOf(a);
    return anyNearEdges(a, b, bToA, touchTolerance, allowance, [](const auto &...) { return true; }) ||
           oneIsInsideTheOther(a, b, bToA, allowance) || allowance.isSpent();
}

bool outlinesTouch(const Pose &a, const Pose &b)
{
    Allowance allowance;
    return outlinesTouch(a, b, allowance);
}

std::vector<Vec> crossingPoints(const Pose &a, const Pose &b, double tolerance, std::size_t most)
{
    std::vector<Vec> points;
    const auto add = [&](const Hull::Edge &ofA, const Hull::Edge &, const Segment &moved) {
        points.push_back(a.toField()(ofA.at(meetingFraction(ofA, moved))));
        return points.size() >= most;
    };
    Allowance allowance;
    anyNearEdges(a, b, b.toShapeOf(a), tolerance, allowance, add);
    return points;
}

Overlap overlapOf(const Pose &a, const Pose &b, Allowance &allowance)
{
    // a's outline enters b and leaves it again. The chords from each entry to its exit add up to the overlap's width,
    // and the way out is square to them.
    Vec chords{0, 0};
    Vec sum{0, 0};
    int count = 0;
    double balance = 0;
    anyNearEdges(a, b, b.toShapeOf(a), touchTolerance, allowance,
                 [&](const Hull::Edge &ofA, const Hull::Edge &ofB, const Segment &moved) {
                     const Vec point = ofA.at(meetingFraction(ofA, moved));
                     const double windings =
                         a.hull->outlines()[ofA.outline].winding * b.hull->outlines()[ofB.outline].winding;
                     const double leaving = cross(ofA.span(), moved.span()) > 0 ? windings : -windings;
                     chords += point * leaving;
                     balance += leaving;
                     sum += point;
                     ++count;
                     return false;
                 });

    const Transform toField = a.toField();
    const Vec point =
        count > 0 ? toField(sum / static_cast<double>(count)) : (a.radius() < b.radius() ? a : b).position;
    const Vec width = toField.linear(chords);
    if (balance == 0 && length(width) > touchTolerance)
        return {point, -unit(perpendicular(width))};

    // Lines have no inside, and nested bodies no crossings: the smaller body leaves by the larger one's nearest edge.
    const bool aIsLarger = a.radius() >= b.radius();
    const Pose &large = aIsLarger ? a : b;
    const Pose &small = aIsLarger ? b : a;
    allowance.spend(2 * std::ssize(large.hull->edges()));
    const Vec centre = small.toShapeOf(large).offset;
    const Vec fromEdge = large.toField().linear(centre - large.hull->nearestPoint(centre));
    return {point, unit(large.hull->contains(centre) == aIsLarger ? -fromEdge : fromEdge)};
}

Vec nearestPointOf(const Pose &pose, Vec point)
{
    const Transform toField = pose.toField();
    const Vec local = toField.inverse()(point);
    return pose.hull->contains(local) ? point : toField(pose.hull->nearestPoint(local));
}

} // namespace sw
