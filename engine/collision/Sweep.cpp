#include "engine/collision/Sweep.h"

#include "engine/collision/Exact.h"

namespace sw {
namespace {

/// A turning vertex is followed along chords that stray this far, in field units, from its arc. Being under twice
/// `pixelMargin`, it lets the buffer confirm every contact that the sweep finds.
constexpr double chordError = 0.03;

/// Bounds the work for the largest bodies at the fastest spin.
constexpr double mostChords = 512;

/// Contacts this close in time, as a share of a chord, are one contact: a face landing flat.
constexpr double sameMoment = 1e-6;

struct Interval {
    double from = 0;
    double to = 1;
};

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

/// The earliest contacts found within one chord, summed so that simultaneous ones average out.
struct Impacts {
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
/// vertices of `mover` as `wall` sees them. Normals point from the wall to the mover, times `side`.
void castVertices(const Motion &wall, const Motion &mover, Interval chord, double side, Impacts &impacts)
{
    const Transform before = mover.at(chord.from).toShapeOf(wall.at(chord.from));
    const Transform after = mover.at(chord.to).toShapeOf(wall.at(chord.to));
    const double tolerance = touchTolerance / wall.start.size;
    for (const Vec vertex : mover.start.hull->vertices()) {
        const Segment path{before(vertex), after(vertex)};
        wall.start.hull->forEachEdgeNear(path.box().grown(tolerance), [&](const Segment &edge) {
            if (!touch(path, edge, tolerance))
                return;
            const double fraction = meetingFraction(path, edge);
            const Transform toField = wall.at(chord.from + (chord.to - chord.from) * fraction).toField();
            // Weighted by how squarely it is hit, an edge that the vertex slides along counts for nothing.
            const Vec across = unit(perpendicular(edge.span()));
            const Vec normal = across * (-side * dot(across, unit(path.span())) / wall.start.size);
            impacts.add(fraction, toField(path.at(fraction)), toField.linear(normal));
        });
    }
}

std::optional<Contact> contactWithin(const Motion &a, const Motion &b, Interval chord)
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

Contact contactOfCircles(const Motion &a, const Motion &b, double time)
{
    const Pose first = a.at(time);
    const Vec normal = unit(b.at(time).position - first.position);
    return {time, first.position + normal * first.radius(), normal};
}

} // namespace

bool touching(const Pose &a, const Pose &b, Method method, Buffer &buffer)
{
    if (!circlesTouch(a, b))
        return false;
    return method == Method::Circle || (method == Method::Pixel ? buffer.test(a, b) : outlinesTouch(a, b));
}

std::optional<Contact> firstContact(const Motion &a, const Motion &b, Method method, Buffer &buffer)
{
    if (a.start.hull->isEmpty() || b.start.hull->isEmpty())
        return {};
    const std::optional<Interval> near = whileCirclesTouch(a, b);
    if (!near)
        return {};
    if (method == Method::Circle)
        return contactOfCircles(a, b, near->from);

    const auto confirmed = [&](double time) { return method != Method::Pixel || buffer.test(a.at(time), b.at(time)); };
    const auto resting = [&](double time) { return Contact{time, contactOfCircles(a, b, time).point}; };
    if (near->from == 0 && outlinesTouch(a.start, b.start) && confirmed(0))
        return resting(0);

    const int chords = chordCount(a, b, *near);
    const double duration = (near->to - near->from) / chords;
    for (int i = 0; i < chords; ++i) {
        const auto contact = contactWithin(a, b, {near->from + duration * i, near->from + duration * (i + 1)});
        if (contact && confirmed(contact->time))
            return contact;
    }
    if (method == Method::Pixel && near->to == 1 && confirmed(1))
        return resting(1);
    return {};
}

} // namespace sw
