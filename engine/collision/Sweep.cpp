// Follows two moves through a tick, to the moment at which the bodies first touch.
#include "engine/collision/EdgePixels.h"
#include "engine/collision/NarrowPhase.h"

namespace sw {

/// The earliest contacts found within one chord, summed so that simultaneous ones average out.
struct NarrowPhase::Impacts {
    double fraction = infinity;
    Vec points{0, 0};
    Vec normals{0, 0};
    double count = 0;

    void add(double when, Vec point, Vec normal)
    {
        if (when > fraction + sameMoment)
            return;
        if (when < fraction - sameMoment)
            *this = {when};
        points += point;
        normals += normal;
        ++count;
    }
};

/// Two outlines that are apart can only meet where a vertex of one reaches an edge of the other. This follows the
/// vertices of `mover` as `target` sees them. Normals point from the target to the mover, times `side`.
void NarrowPhase::castVertices(const Motion &target, const Motion &mover, Interval chord, double side, Impacts &impacts)
{
    const double tolerance = touchTolerance / target.start.size;
    forEachVertexNearAnEdge(target, mover, ChordEnds::of(target, mover, chord), touchTolerance, budget,
                            [&](const Segment &path, const Segment &edge) {
                                if (!touch(path, edge, tolerance))
                                    return;
                                const double fraction = meetingFraction(path, edge);
                                const Transform toField = target.at(chord.at(fraction)).toField();
                                // The normal is weighted by how squarely the edge is hit, so an edge that the vertex
                                // slides along adds nothing.
                                const Vec across = unit(perpendicular(edge.span()));
                                const Vec normal =
                                    across * (-side * dot(across, unit(path.span())) / target.start.size);
                                impacts.add(fraction, toField(path.at(fraction)), toField.linear(normal));
                            });
}

std::optional<Contact> NarrowPhase::contactWithin(const Motion &a, const Motion &b, Interval chord)
{
    Impacts impacts;
    castVertices(a, b, chord, 1, impacts);
    castVertices(b, a, chord, -1, impacts);
    if (impacts.count == 0)
        return {};
    const Vec normal = length(impacts.normals) > touchTolerance ? impacts.normals : a.travel - b.travel;
    return Contact{chord.at(impacts.fraction), impacts.points / impacts.count, unit(normal)};
}

std::optional<Contact> NarrowPhase::contactOfOutlines(const Motion &a, const Motion &b, Interval near, Method method)
{
    if (stayApart(a, b, method == Method::Pixel ? pixelReach : 2 * chordError))
        return {};
    const auto confirmed = [&](double time) { return method != Method::Pixel || pixelsTouch(a.at(time), b.at(time)); };
    const auto resting = [&](double time) { return Contact{time, contactOfCircles(a, b, time).point}; };
    if (near.from == 0 && outlinesTouch(a.start, b.start) && confirmed(0))
        return resting(0);

    const int chords = chordCount(a, b, near);
    const double duration = (near.to - near.from) / chords;
    for (int i = 0; i < chords && budget.spend(stepsToPose); ++i) {
        const auto contact = contactWithin(a, b, {near.from + duration * i, near.from + duration * (i + 1)});
        if (contact && confirmed(contact->time))
            return contact;
    }
    if (method == Method::Pixel && near.to == 1 && confirmed(1))
        return resting(1);
    return {};
}

bool NarrowPhase::touching(const Pose &a, const Pose &b, Method method)
{
    if (!circlesTouch(a, b))
        return false;
    if (method == Method::Circle || !budget.spend(stepsToPose))
        return true;
    return method == Method::Pixel ? pixelsTouch(a, b) : outlinesTouch(a, b);
}

std::optional<Contact> NarrowPhase::firstContact(const Motion &a, const Motion &b, Method method)
{
    if (a.start.hull->isEmpty() || b.start.hull->isEmpty())
        return {};
    const std::optional<Interval> near = whileCirclesTouch(a, b, touchTolerance);
    if (!near)
        return {};
    if (method != Method::Circle && budget.spend(stepsToPose)) {
        std::optional<Contact> contact = contactOfOutlines(a, b, *near, method);
        if (contact)
            contact->method = method;
        if (!budget.isSpent())
            return contact;
    }
    return contactOfCircles(a, b, near->from);
}

} // namespace sw
