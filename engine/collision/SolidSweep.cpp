#include "engine/collision/SolidSweep.h"

#include "engine/collision/Approach.h"

namespace sw {
namespace {

/// In field units. A corner stops this far short of another corner, and a disc overlaps a corner by this much.
constexpr double cornerGap = 0.01;

/// In field units per sweep. It is far above rounding errors, so a body that has been stopped is not stopped again.
constexpr double leastApproach = 1e-6;

constexpr Clearances clearancesOfACorner{solidSkin, cornerGap, leastApproach};

Clearances clearancesOfADisc(double radius)
{
    return {std::max(radius, solidSkin), std::max(radius - cornerGap, cornerGap), leastApproach};
}

/// The earliest contact within one chord.
class Earliest
{
public:
    explicit Earliest(Interval chord) : m_chord(chord) {}

    /// `path`, `edge` and `clearances` are in the shape coordinates of `owner`, the body that has the edge. `face` is
    /// that body's number, 0 or 1.
    void offer(const Segment &path, const Segment &edge, const Clearances &clearances, const Motion &owner, int face)
    {
        const double size = owner.start.size;
        const std::optional<EdgeApproach> approach = firstApproach(path, edge, clearances);
        if (!approach || approach->fraction > m_fraction + sameMoment)
            return;
        const double time = m_chord.at(approach->fraction);
        const Transform toField = owner.at(time).toField();
        const Vec outwards = toField.linear(approach->normal) / size;
        const Vec corner = toField(path.at(approach->fraction));
        const SolidContact found{
            {time, corner - outwards * (approach->distance * size), face == 0 ? outwards : -outwards, Method::Exact},
            corner,
            face,
            approach->depth * size};

        // When a face lands flat, the point of contact is midway between its corners.
        const bool isSameContact =
            approach->fraction > m_fraction - sameMoment && dot(found.normal, m_contact.normal) > 1 - sameMoment;
        if (isSameContact) {
            m_points.add(found.point);
        } else if (approach->fraction < m_fraction) {
            m_fraction = approach->fraction;
            m_contact = found;
            m_points = {found.point, found.point};
        }
    }

    std::optional<SolidContact> contact() const
    {
        if (m_points.isEmpty())
            return {};
        SolidContact contact = m_contact;
        contact.point = m_points.centre();
        return contact;
    }

private:
    Interval m_chord;
    double m_fraction = infinity;
    SolidContact m_contact;
    Box m_points;
};

/// Calls `cast(chord, earliest)` for one chord after another, until one has a contact.
template <class Cast>
std::optional<SolidContact> alongChords(const Motion &a, const Motion &b, Interval near, Budget &budget, Cast cast)
{
    const int chords = chordCount(a, b, near);
    for (int i = 0; i < chords && budget.spend(stepsToPose); ++i) {
        const Interval chord{near.at(static_cast<double>(i) / chords), near.at((i + 1.0) / chords)};
        Earliest earliest(chord);
        cast(chord, earliest);
        if (const std::optional<SolidContact> contact = earliest.contact())
            return contact;
    }
    return {};
}

/// The contact of two bodies that overlap. `point` is on the second body's outline.
SolidContact overlapAt(Vec point, Vec normal, double depth, Vec corner)
{
    return {{0, point, normal, Method::Exact}, corner, 1, depth, true};
}

/// Only the centre of a disc matters, and not how it turns.
struct Disc {
    Motion motion;
    double radius = 0;

    Disc(const Motion &of, double itsRadius) : motion{of.start, of.travel}, radius(itsRadius) {}
    Vec centre() const { return motion.start.position; }
};

std::optional<SolidContact> sweepDiscs(const Disc &a, const Disc &b, OnOverlap onOverlap)
{
    const Vec offset = a.centre() - b.centre();
    const double reach = a.radius + b.radius;
    if (onOverlap == OnOverlap::Report && length(offset) < reach - solidSkin)
        return overlapAt(b.centre() + unit(offset) * b.radius, -unit(offset), reach - length(offset), a.centre());

    const Segment path{offset, offset + a.motion.travel - b.motion.travel};
    const std::optional<EdgeApproach> approach = firstApproach(path, {{0, 0}, {0, 0}}, {reach, reach, leastApproach});
    if (!approach)
        return {};
    const Vec centre = a.motion.at(approach->fraction).position;
    return SolidContact{{approach->fraction, centre - approach->normal * a.radius, -approach->normal, Method::Exact},
                        centre,
                        1,
                        approach->depth};
}

bool hasAnEdgeWithin(const Pose &pose, Vec point, double distance, Budget &budget)
{
    const Vec local = pose.toField().inverse()(point);
    const double reach = distance / pose.size;
    return pose.hull->anyEdgeNear(Box{local, local}.grown(reach), budget,
                                  [&](const Segment &edge) { return edge.distanceTo(local) < reach; });
}

bool covers(const Pose &pose, Vec point, Budget &budget)
{
    return pose.hull->contains(pose.toField().inverse()(point), budget);
}

/// A disc leaves an outline by the nearest edge.
SolidContact overlapOfADisc(const Disc &disc, const Pose &outline, Budget &budget)
{
    budget.spend(std::ssize(outline.hull->edges()));
    const Transform toField = outline.toField();
    const Vec nearest = toField(outline.hull->nearestPoint(toField.inverse()(disc.centre())));
    const Vec way = nearest - disc.centre();
    const double side = covers(outline, disc.centre(), budget) ? -1 : 1;
    return overlapAt(nearest, unit(way) * side, disc.radius - length(way) * side, disc.centre());
}

std::optional<SolidContact> sweepDisc(const Disc &disc, const Motion &outline, Interval near, OnOverlap onOverlap,
                                      Budget &budget)
{
    const bool isInside = covers(outline.start, disc.centre(), budget);
    if (onOverlap == OnOverlap::Report &&
        (isInside || hasAnEdgeWithin(outline.start, disc.centre(), disc.radius - solidSkin, budget)))
        return overlapOfADisc(disc, outline.start, budget);
    // A disc whose centre is inside the outline is not stopped, so that it can leave.
    if (isInside)
        return {};

    const Clearances clearances = clearancesOfADisc(disc.radius) / outline.start.size;
    const auto centreAt = [&](double time) {
        return outline.at(time).toField().inverse()(disc.motion.at(time).position);
    };
    return alongChords(disc.motion, outline, near, budget, [&](Interval chord, Earliest &earliest) {
        const Segment path{centreAt(chord.from), centreAt(chord.to)};
        outline.start.hull->forEachEdgeNear(path.box().grown(clearances.face), budget, [&](const Segment &edge) {
            earliest.offer(path, edge, clearances, outline, 1);
        });
    });
}

std::optional<SolidContact> sweepOutlines(const Motion &mover, const Motion &target, Interval near, OnOverlap onOverlap,
                                          NarrowPhase &tests)
{
    Motion thinner = mover;
    thinner.start.size = std::max(mover.start.size - solidSkin, mover.start.size / 2);
    if (staysInTheOpen(mover, target, 2 * solidSkin, tests.budget) || stayApart(thinner, target, solidSkin))
        return {};
    if (near.from == 0 && tests.outlinesTouch(thinner.start, target.start)) {
        const Disc core(mover, mover.start.hull->innerRadius() * mover.start.size);
        if (onOverlap == OnOverlap::Hold)
            return sweepDisc(core, target, near, onOverlap, tests.budget);
        // The overlap's own shape gives the better way out, unless that would lead the centre through the target.
        const SolidContact byTheCentre = overlapOfADisc(core, target.start, tests.budget);
        const NarrowPhase::Overlap overlap = tests.overlapOf(thinner.start, target.start);
        // A ring's centre is not part of the ring, so it may pass through a body that hangs in the ring.
        const bool isSafe = mover.start.hull->isHollow() || dot(overlap.normal, byTheCentre.normal) > 0;
        return overlapAt(overlap.point, isSafe ? overlap.normal : byTheCentre.normal, infinity, overlap.point);
    }

    return alongChords(thinner, target, near, tests.budget, [&](Interval chord, Earliest &earliest) {
        const auto cast = [&](const Motion &owner, const Motion &other, const ChordEnds &ends, int face) {
            const Clearances clearances = clearancesOfACorner / owner.start.size;
            forEachVertexNearAnEdge(owner, other, ends, solidSkin, tests.budget,
                                    [&](const Segment &path, const Segment &edge) {
                                        if (path.box().grown(clearances.face).touches(edge.box()) &&
                                            !edge.hasToOneSide(path, clearances.face))
                                            earliest.offer(path, edge, clearances, owner, face);
                                    });
        };
        const ChordEnds ends = ChordEnds::of(target, thinner, chord);
        cast(target, thinner, ends, 1);
        cast(thinner, target, ends.reversed(), 0);
    });
}

} // namespace

bool staysInTheOpen(const Motion &mover, const Motion &target, double gap, Budget &budget)
{
    constexpr double muchLarger = 3;
    if (target.start.radius() < muchLarger * mover.start.radius())
        return false;
    const double swing = std::abs(target.turn) * radiansPerDegree * target.start.radius();
    const double reach = mover.start.radius() + length(mover.travel - target.travel) + swing + gap;
    return !hasAnEdgeWithin(target.start, mover.start.position, reach, budget) &&
           !covers(target.start, mover.start.position, budget);
}

std::optional<SolidContact> SolidSweep::firstContact(const Motion &mover, const Motion &target,
                                                     NarrowPhase &tests) const
{
    if (mover.start.hull->isEmpty() || target.start.hull->isEmpty())
        return {};
    const std::optional<Interval> near = whileCirclesTouch(mover, target, solidSkin);
    if (!near)
        return {};

    const bool moverIsRound = byCircles || mover.start.hull->isRound();
    const bool targetIsRound = byCircles || target.start.hull->isRound();
    const Disc first(mover, mover.start.radius());
    const Disc second(target, target.start.radius());
    std::optional<SolidContact> contact;
    if (moverIsRound && targetIsRound) {
        contact = sweepDiscs(first, second, onOverlap);
        if (contact && byCircles)
            contact->method = Method::Circle;
        return contact;
    }
    if (tests.budget.spend(stepsToPose)) {
        if (moverIsRound)
            contact = sweepDisc(first, target, *near, onOverlap, tests.budget);
        else if (!targetIsRound)
            contact = sweepOutlines(mover, target, *near, onOverlap, tests);
        else if (const std::optional<SolidContact> seen = sweepDisc(second, mover, *near, onOverlap, tests.budget))
            contact = seen->reversed();
    }
    if (!tests.budget.isSpent())
        return contact;
    const Contact ofCircles = contactOfCircles(mover, target, near->from);
    return SolidContact{ofCircles, ofCircles.point, 1, 0, false, true};
}

} // namespace sw
