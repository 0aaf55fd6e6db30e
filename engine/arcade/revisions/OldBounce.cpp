#include "engine/arcade/revisions/OldBounce.h"

namespace sw::old {
namespace {

/// The gap left between rocks that bounced, in field units. It is above the sweep's error, so they start apart.
constexpr double rockSkin = 0.08;

/// How far rocks that already overlap are eased apart in a tick, in field units.
constexpr double easing = 0.6;

/// How a rock gives way to a push at a point. A fixed rock does not.
struct OldContactArm {
    Body &body;
    Vec arm; ///< From its centre to the point.
    double inverseMass = body.has(Property::Fixed) ? 0 : 1 / (body.size * body.size);
    double inverseInertia = 2 * inverseMass / (body.size * body.size); ///< Of a disc.

    Vec velocity() const { return body.velocity + perpendicular(arm) * (body.spin * radiansPerDegree); }
    double yield(Vec normal) const { return inverseMass + inverseInertia * cross(arm, normal) * cross(arm, normal); }

    void push(Vec impulse)
    {
        body.velocity += impulse * inverseMass;
        body.spin = std::clamp(body.spin + cross(arm, impulse) * inverseInertia / radiansPerDegree, -limits::spin,
                               limits::spin);
    }

    void shift(Vec by)
    {
        body.position += by;
        body.travel += by;
    }

    /// Undoes the move after `time`, except for the part that the pair makes together.
    void stopAt(double time, Vec commonTravel)
    {
        if (body.has(Property::Fixed))
            return;
        shift((commonTravel - body.travel) * (1 - time));
        body.angle = normalisedAngle(body.angleAt(time));
        body.turn *= time;
    }
};

} // namespace

Bounce bounce(World &world, const LevelConfig &config, const Collision &collision, NarrowPhase &tests)
{
    Body &a = world.bodies[collision.a];
    Body &b = world.bodies[collision.b];
    Contact contact = static_cast<const Contact &>(collision.contact);
    const bool overlapping = contact.normal == Vec(0, 0) || contact.time == 0;
    const Pose poseA{&config.figureOf(a).hull, a.positionAt(contact.time), a.size, a.angleAt(contact.time)};
    const Pose poseB{&config.figureOf(b).hull, b.positionAt(contact.time) + collision.shift, b.size,
                     b.angleAt(contact.time)};
    if (contact.normal == Vec(0, 0)) {
        const NarrowPhase::Overlap overlap = tests.overlapOf(poseA, poseB);
        contact.point = overlap.point;
        contact.normal = overlap.normal;
    }

    OldContactArm first{a, contact.point - poseA.position};
    OldContactArm second{b, contact.point - poseB.position};
    const double closing = dot(first.velocity() - second.velocity(), contact.normal);
    if (closing > 0) {
        const Vec impulse =
            contact.normal * (2 * closing / (first.yield(contact.normal) + second.yield(contact.normal)));
        first.push(-impulse);
        second.push(impulse);
        a.bounced = b.bounced = true;
        a.own.add(Property::Spin);
        b.own.add(Property::Spin);
    }

    const double shareA = first.inverseMass / (first.inverseMass + second.inverseMass);
    // A fixed rock blocks the other whatever its velocity, unless that rock began the tick inside and is on its way
    // out.
    const bool blocked = world.revision >= revision::solidWalls && (a.has(Property::Fixed) || b.has(Property::Fixed)) &&
                         (contact.time > 0 || collision.search > 0 || dot(a.travel - b.travel, contact.normal) > 0);
    const bool stopped = closing > 0 || blocked;
    if (stopped) {
        const Vec commonTravel = a.travel * (1 - shareA) + b.travel * shareA;
        first.stopAt(contact.time, commonTravel);
        second.stopAt(contact.time, commonTravel);
    }
    const Vec gap = contact.normal * (overlapping ? easing : rockSkin);
    first.shift(-gap * shareA);
    second.shift(gap * (1 - shareA));
    return {
        std::max(closing, 0.0), stopped, {poseA, {poseB.hull, poseB.position - collision.shift, b.size, poseB.angle}}};
}

} // namespace sw::old
