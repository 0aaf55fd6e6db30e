// Follows two moves through a tick, to the moment at which the bodies first touch.
#include "engine/collision/EdgePixels.h"
#include "engine/collision/NarrowPhase.h"

namespace sw {
namespace {

/// A turning vertex is followed along chords that stray this far, in field units, from its arc. Being under twice
/// `pixelMargin`, it lets the buffer confirm every contact that the sweep finds.
constexpr double chordError = 0.03;

/// Bounds the work for the largest bodies at the fastest spin.
constexpr double mostChords = 512;

/// Contacts this close in time, as a share of a chord, are one contact: a face landing flat.
constexpr double sameMoment = 1e-6;

/// What the sines and cosines of bringing two bodies into each other's axes cost, for the budget.
constexpr int stepsToPose = 20;

using Interval = NarrowPhase::Interval;

/// The part of the tick in which the bounding circles touch.
std::optional<Interval> whileCirclesTouch(const Motion &a, const Motion &b)
{
    const Vec offset = b.start.position - a.start.position;
    const Vec travel = b.travel - a.travel;
    const double speedSquared = lengthSquared(travel);
    if (speedSquared < touchTolerance * touchTolerance)
        return circlesTouch(a.start, b.start) ? std::optional(Interval{}) : std::nullopt;
    const double reach = a.start.radius() + b.start.radius() + touchTolerance;
    const double nearest = -dot(offset, travel) / speedSquared;
    const double depthSquared = reach * reach - lengthSquared(offset + travel * nearest);
    if (depthSquared < 0)
        return {};
    const double half = std::sqrt(depthSquared / speedSquared);
    const Interval interval{std::max(nearest - half, 0.0), std::min(nearest + half, 1.0)};
    return interval.from <= interval.to ? std::optional(interval) : std::nullopt;
}

/// How far a body reaches along a unit vector during a tick, from where it starts.
double reachAlong(const Motion &motion, Vec axis)
{
    const Vec local = Rotation::of(-motion.start.angle)(axis);
    double reach = -infinity;
    for (const Vec vertex : motion.start.hull->vertices())
        reach = std::max(reach, dot(vertex, local));
    return reach * motion.start.size + motion.start.radius() * std::abs(motion.turn) * radiansPerDegree;
}

/// Whether a line square to the one between their centres parts two bodies, by `gap`, for the whole tick. That is so
/// for most pairs whose circles touch, and costs a tenth of a sweep unless they have very many vertices.
bool stayApart(const Motion &a, const Motion &b, double gap)
{
    if (a.start.hull->vertices().size() + b.start.hull->vertices().size() > 256)
        return false;
    const Vec offset = b.start.position - a.start.position;
    const Vec axis = unit(offset);
    const double nearest = dot(offset, axis) + std::min(dot(b.travel - a.travel, axis), 0.0);
    return reachAlong(a, axis) + reachAlong(b, -axis) + gap < nearest;
}

/// A chord of duration h strays by at most a h² / 8, where a bounds a vertex's acceleration as the other body sees it.
int chordCount(const Motion &a, const Motion &b, Interval interval)
{
    const double turnA = std::abs(a.turn) * radiansPerDegree;
    const double turnB = std::abs(b.turn) * radiansPerDegree;
    const double radiusA = a.start.radius();
    const double radiusB = b.start.radius();
    const double acceleration = turnA * turnA * radiusA + turnB * turnB * radiusB +
                                2 * std::max(turnA, turnB) * length(b.travel - a.travel) +
                                2 * turnA * turnB * std::max(radiusA, radiusB);
    const double count = std::ceil((interval.to - interval.from) * std::sqrt(acceleration / (8 * chordError)));
    return static_cast<int>(std::clamp(count, 1.0, mostChords));
}

Contact contactOfCircles(const Motion &a, const Motion &b, double time)
{
    const Pose first = a.at(time);
    const Vec normal = unit(b.at(time).position - first.position);
    return {time, first.position + normal * first.radius(), normal};
}

} // namespace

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
    const Transform before = mover.at(chord.from).toShapeOf(target.at(chord.from));
    const Transform after = mover.at(chord.to).toShapeOf(target.at(chord.to));
    const double tolerance = touchTolerance / target.start.size;
    const auto cast = [&](Vec vertex) {
        const Segment path{before(vertex), after(vertex)};
        target.start.hull->forEachEdgeNear(path.box().grown(tolerance), budget, [&](const Segment &edge) {
            if (!touch(path, edge, tolerance))
                return;
            const double fraction = meetingFraction(path, edge);
            const Transform toField = target.at(chord.from + (chord.to - chord.from) * fraction).toField();
            // Weighted by how squarely it is hit, an edge that the vertex slides along counts for nothing.
            const Vec across = unit(perpendicular(edge.span()));
            const Vec normal = across * (-side * dot(across, unit(path.span())) / target.start.size);
            impacts.add(fraction, toField(path.at(fraction)), toField.linear(normal));
        });
    };

    // Only a vertex that starts within its longest possible path of the target's circle can reach the target.
    const Vec swing(after.linear.cosine - before.linear.cosine, after.linear.sine - before.linear.sine);
    const double longestPath = length(swing) * mover.start.hull->radius() + length(after.offset - before.offset);
    const double reach =
        (target.start.hull->radius() + longestPath + 4 * tolerance) * target.start.size / mover.start.size;
    const Vec centre = before.inverse().offset;
    mover.start.hull->forEachEdgeNear(Box{centre, centre}.grown(reach), budget, [&](const Hull::Edge &edge) {
        if (lengthSquared(edge.from - centre) <= reach * reach)
            cast(edge.from);
        if (edge.endsALine)
            cast(edge.to);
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
    return Contact{chord.from + (chord.to - chord.from) * impacts.fraction, impacts.points / impacts.count,
                   unit(normal)};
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
    const std::optional<Interval> near = whileCirclesTouch(a, b);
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
