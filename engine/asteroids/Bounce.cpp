#include "engine/asteroids/Bounce.h"

#include "engine/collision/Exact.h"

namespace sw {
namespace {

/// The gap left between rocks that bounced, in field units. It is above the sweep's error, so they start apart.
constexpr double skin = 0.08;

/// How far rocks that already overlap are eased apart in a tick, in field units.
constexpr double easing = 0.6;

/// How a rock gives way to a push at a point. A fixed rock does not.
struct Lever {
    Body &body;
    Vec arm; ///< From its centre to the point.
    double lightness = body.traits.fixed ? 0 : 1 / (body.size * body.size);
    double nimbleness = 2 * lightness / (body.size * body.size); ///< One over the moment of inertia of a disc.

    Vec velocity() const { return body.velocity + perpendicular(arm) * (body.spin * radiansPerDegree); }
    double yield(Vec normal) const { return lightness + nimbleness * cross(arm, normal) * cross(arm, normal); }

    void push(Vec impulse)
    {
        body.velocity += impulse * lightness;
        body.spin =
            std::clamp(body.spin + cross(arm, impulse) * nimbleness / radiansPerDegree, -limits::spin, limits::spin);
    }

    void shift(Vec by)
    {
        body.position += by;
        body.travel += by;
    }

    /// Undoes the move after `time`, except for the part that the pair makes together.
    void stopAt(double time, Vec commonTravel)
    {
        if (body.traits.fixed)
            return;
        shift((commonTravel - body.travel) * (1 - time));
        body.angle = normalisedAngle(body.angleAt(time));
        body.turn *= time;
    }
};

} // namespace

double bounce(Body &a, Body &b, const Meeting &meeting, const Rules &rules, Allowance &allowance)
{
    Contact contact = meeting.contact;
    const bool overlapping = contact.normal == Vec(0, 0) || contact.time == 0;
    const Pose poseA{&rules.figureOf(a).hull, a.positionAt(contact.time), a.size, a.angleAt(contact.time)};
    const Pose poseB{&rules.figureOf(b).hull, b.positionAt(contact.time) + meeting.shift, b.size,
                     b.angleAt(contact.time)};
    if (contact.normal == Vec(0, 0)) {
        const Overlap overlap = overlapOf(poseA, poseB, allowance);
        contact.point = overlap.point;
        contact.normal = overlap.normal;
    }

    Lever first{a, contact.point - poseA.position};
    Lever second{b, contact.point - poseB.position};
    const double closing = dot(first.velocity() - second.velocity(), contact.normal);
    if (closing > 0) {
        const Vec impulse =
            contact.normal * (2 * closing / (first.yield(contact.normal) + second.yield(contact.normal)));
        first.push(-impulse);
        second.push(impulse);
        a.bounced = b.bounced = true;
    }

    const double shareA = first.lightness / (first.lightness + second.lightness);
    if (closing > 0) {
        const Vec commonTravel = a.travel * (1 - shareA) + b.travel * shareA;
        first.stopAt(contact.time, commonTravel);
        second.stopAt(contact.time, commonTravel);
    }
    const Vec gap = contact.normal * (overlapping ? easing : skin);
    first.shift(-gap * shareA);
    second.shift(gap * (1 - shareA));
    return std::max(closing, 0.0);
}

} // namespace sw
