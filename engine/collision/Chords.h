// Code that Sweep.cpp and SolidSweep.cpp share. Both follow one body's vertices in the other body's frame, and
// approximate their curved paths by straight chords.
#pragma once

#include "engine/collision/Contact.h"

#include <optional>

namespace sw {

/// The farthest that a chord may stray from a turning vertex's arc, in field units. It is under twice `pixelMargin`, so
/// the pixel buffer can confirm every contact that the sweep finds.
inline constexpr double chordError = 0.03;

/// Bounds the work for the largest bodies at the fastest spin.
inline constexpr double mostChords = 512;

/// Contacts this close in time, as a share of a chord, count as one contact, as when a face lands flat.
inline constexpr double sameMoment = 1e-6;

/// The budget steps for the sines and cosines that transform two bodies into each other's frames.
inline constexpr int stepsToPose = 20;

/// A part of a tick.
struct Interval {
    double from = 0;
    double to = 1;

    double at(double fraction) const { return from + (to - from) * fraction; }
};

/// The part of the tick in which the bounding circles are within `gap` of each other.
inline std::optional<Interval> whileCirclesTouch(const Motion &a, const Motion &b, double gap)
{
    const Vec offset = b.start.position - a.start.position;
    const Vec travel = b.travel - a.travel;
    const double speedSquared = lengthSquared(travel);
    const double reach = a.start.radius() + b.start.radius() + gap;
    if (speedSquared < touchTolerance * touchTolerance)
        return lengthSquared(offset) <= reach * reach ? std::optional(Interval{}) : std::nullopt;
    const double nearest = -dot(offset, travel) / speedSquared;
    const double depthSquared = reach * reach - lengthSquared(offset + travel * nearest);
    if (depthSquared < 0)
        return {};
    const double half = std::sqrt(depthSquared / speedSquared);
    const Interval interval{std::max(nearest - half, 0.0), std::min(nearest + half, 1.0)};
    return interval.from <= interval.to ? std::optional(interval) : std::nullopt;
}

/// How far a body reaches along a unit vector during a tick, from where it starts.
inline double reachAlong(const Motion &motion, Vec axis)
{
    const Vec local = Rotation::of(-motion.start.angle)(axis);
    double reach = -infinity;
    for (const Vec vertex : motion.start.hull->vertices())
        reach = std::max(reach, dot(vertex, local));
    return reach * motion.start.size + motion.start.radius() * std::abs(motion.turn) * radiansPerDegree;
}

/// Whether two bodies stay `gap` apart for the whole tick along the axis between their centres. That is true of most
/// pairs whose circles touch. The test costs a tenth of a sweep, and is skipped for bodies with very many vertices.
inline bool stayApart(const Motion &a, const Motion &b, double gap)
{
    if (a.start.hull->vertices().size() + b.start.hull->vertices().size() > 256)
        return false;
    const Vec offset = b.start.position - a.start.position;
    const Vec axis = unit(offset);
    const double nearest = dot(offset, axis) + std::min(dot(b.travel - a.travel, axis), 0.0);
    return reachAlong(a, axis) + reachAlong(b, -axis) + gap < nearest;
}

/// How many chords a sweep needs. A chord of duration h strays by at most a h² / 8, where a is a bound on a vertex's
/// acceleration in the other body's frame.
inline int chordCount(const Motion &a, const Motion &b, Interval interval)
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

inline Contact contactOfCircles(const Motion &a, const Motion &b, double time)
{
    const Pose first = a.at(time);
    const Vec normal = unit(b.at(time).position - first.position);
    return {time, first.position + normal * first.radius(), normal};
}

/// The transforms from the mover's shape coordinates to the target's, at the two ends of a chord.
struct ChordEnds {
    Transform before;
    Transform after;

    static ChordEnds of(const Motion &target, const Motion &mover, Interval chord)
    {
        return {mover.at(chord.from).toShapeOf(target.at(chord.from)),
                mover.at(chord.to).toShapeOf(target.at(chord.to))};
    }

    /// The same transforms, with the mover and the target swapped.
    ChordEnds reversed() const { return {before.inverse(), after.inverse()}; }
};

/// Calls `visit(path, edge)` for each vertex of `mover` and each edge of `target` that come within `gap` during a
/// chord, and perhaps for other pairs. The path and the edge are in the target's shape coordinates. `gap` is in field
/// units.
template <class Visit>
void forEachVertexNearAnEdge(const Motion &target, const Motion &mover, const ChordEnds &ends, double gap,
                             Budget &budget, Visit visit)
{
    const Transform &before = ends.before;
    const Transform &after = ends.after;
    const double margin = gap / target.start.size;
    const auto follow = [&](Vec vertex) {
        const Segment path{before(vertex), after(vertex)};
        target.start.hull->forEachEdgeNear(path.box().grown(margin), budget,
                                           [&](const Segment &edge) { visit(path, edge); });
    };

    // Only a vertex that starts within its longest possible path of the target's circle can reach the target.
    const Vec swing(after.linear.cosine - before.linear.cosine, after.linear.sine - before.linear.sine);
    const double longestPath = length(swing) * mover.start.hull->radius() + length(after.offset - before.offset);
    const double reach =
        (target.start.hull->radius() + longestPath + 4 * margin) * target.start.size / mover.start.size;
    const Vec centre = before.inverse().offset;
    mover.start.hull->forEachEdgeNear(Box{centre, centre}.grown(reach), budget, [&](const Hull::Edge &edge) {
        if (lengthSquared(edge.from - centre) <= reach * reach)
            follow(edge.from);
        if (edge.endsALine)
            follow(edge.to);
    });
}

} // namespace sw
