// Questions about two outlines at rest, answered from their segments.
#include "engine/collision/NarrowPhase.h"

namespace sw {

/// If no edges cross, one point of each line or loop tells whether that whole line or loop is inside the other body.
bool NarrowPhase::oneIsInsideTheOther(const Pose &a, const Pose &b, const Transform &bToA)
{
    const auto holds = [this](const Hull &outer, const Hull &inner, const Transform &innerToOuter) {
        return std::ranges::any_of(
            inner.starts(), [&](Vec start) { return !budget.spend(1) || outer.contains(innerToOuter(start), budget); });
    };
    return holds(*a.hull, *b.hull, bToA) || holds(*b.hull, *a.hull, bToA.inverse());
}

bool NarrowPhase::outlinesTouch(const Pose &a, const Pose &b)
{
    // The edges of b are transformed, while a's are found through its tree.
    if (b.hull->edges().size() > a.hull->edges().size())
        return outlinesTouch(b, a);
    const Transform bToA = b.toShapeOf(a);
    return anyNearEdges(a, b, bToA, touchTolerance, [](const auto &...) { return true; }) ||
           oneIsInsideTheOther(a, b, bToA) || budget.isSpent();
}

std::vector<Vec> NarrowPhase::crossingPoints(const Pose &a, const Pose &b, double tolerance, std::size_t most)
{
    std::vector<Vec> points;
    const auto add = [&](const Hull::Edge &ofA, const Hull::Edge &, const Segment &moved) {
        points.push_back(a.toField()(ofA.at(meetingFraction(ofA, moved))));
        return points.size() >= most;
    };
    anyNearEdges(a, b, b.toShapeOf(a), tolerance, add);
    return points;
}

NarrowPhase::Overlap NarrowPhase::overlapOf(const Pose &a, const Pose &b)
{
    // a's outline enters b and leaves it again. The chords from each entry to its exit add up to the overlap's width,
    // and the way out is perpendicular to them.
    Vec chords{0, 0};
    Vec sum{0, 0};
    int count = 0;
    double balance = 0;
    anyNearEdges(
        a, b, b.toShapeOf(a), touchTolerance, [&](const Hull::Edge &ofA, const Hull::Edge &ofB, const Segment &moved) {
            const Vec point = ofA.at(meetingFraction(ofA, moved));
            const double windings = a.hull->outlines()[ofA.outline].winding * b.hull->outlines()[ofB.outline].winding;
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

    // That fails for lines, which have no inside, and for nested bodies, which have no crossings. The smaller body then
    // leaves by the larger body's nearest edge.
    const bool aIsLarger = a.radius() >= b.radius();
    const Pose &large = aIsLarger ? a : b;
    const Pose &small = aIsLarger ? b : a;
    budget.spend(2 * std::ssize(large.hull->edges()));
    const Vec centre = small.toShapeOf(large).offset;
    const Vec fromEdge = large.toField().linear(centre - large.hull->nearestPoint(centre));
    return {point, unit(large.hull->contains(centre) == aIsLarger ? -fromEdge : fromEdge)};
}

} // namespace sw
