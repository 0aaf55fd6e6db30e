#include "engine/asteroids/rules/Rebound.h"

#include "engine/collision/EdgePixels.h"

namespace sw {
namespace {

/// The gap left after a bounce, in field units. The weakest gravity closes it in a tick, so a body at rest on the
/// ground touches it in every tick.
constexpr double skin = 1e-4;

/// They find the depth of an overlap to within a millionth of itself.
constexpr int halvings = 20;

} // namespace

bool Rebound::canMove(int which) const
{
    return !body(which).gone && !body(which).traits.fixed && !body(which).isAttached();
}

Pose Rebound::poseOf(int which) const
{
    const Body &of = body(which);
    const double time = m_collision.contact.time;
    return {&m_tick.config.figureOf(of).hull, of.positionAt(time) + (which == 0 ? Vec(0, 0) : m_collision.shift),
            of.size, of.angleAt(time)};
}

Vec Rebound::normalFrom(int which)
{
    if (!m_contact) {
        m_contact = m_collision.contact;
        const std::array poses{poseOf(0), poseOf(1)};
        const bool isResting = m_contact->normal == Vec(0, 0);
        m_overlaps = isResting ? m_tests.outlinesTouch(poses[0], poses[1]) : m_contact->method == Method::Circle;
        if (isResting && m_overlaps) {
            const NarrowPhase::Overlap overlap = m_tests.overlapOf(poses[0], poses[1]);
            m_contact->point = overlap.point;
            m_contact->normal = overlap.normal;
        } else if (isResting) {
            // Only their pixels touch. The surface is where the outlines would meet a little further on.
            const Motion onwards{poses[0], unit(body(0).travel - body(1).travel) * (4 * pixelReach)};
            m_contact = m_tests.firstContact(onwards, {poses[1]}, Method::Exact).value_or(*m_contact);
        }
    }
    return which == 0 ? m_contact->normal : -m_contact->normal;
}

void Rebound::turnBack(int which, double share)
{
    if (!canMove(which))
        return;
    const Vec normal = normalFrom(which);
    Vec &velocity = body(which).velocity;
    velocity -= normal * ((1 + share) * std::max(dot(velocity, normal), 0.0));
}

/// How far a body must go back along the normal to be clear of the other.
double Rebound::depthOf(int which, Vec normal)
{
    const Pose own = poseOf(which);
    const Pose other = poseOf(1 - which);
    const Method method = m_contact->method == Method::Circle ? Method::Circle : Method::Exact;
    const auto touchesAt = [&](double back) {
        return m_tests.touching({own.hull, own.position - normal * back, own.size, own.angle}, other, method);
    };
    if (!m_overlaps || !touchesAt(skin))
        return 0;
    double clear = 2 * skin;
    while (touchesAt(clear))
        clear *= 2;
    double sunk = clear / 2;
    for (int i = 0; i < halvings && clear - sunk > skin; ++i) {
        const double between = (sunk + clear) / 2;
        (touchesAt(between) ? sunk : clear) = between;
    }
    return clear;
}

void Rebound::part(int which, CollisionFinder &finder)
{
    if (!canMove(which) || body(1 - which).gone || normalFrom(which) == Vec(0, 0))
        return;
    const Vec normal = normalFrom(which);
    // How far a body's turning carries the point of contact along the normal, in a tick.
    const auto swingOf = [&](int of) {
        return dot(perpendicular(m_contact->point - poseOf(of).position), normal) * body(of).turn * radiansPerDegree;
    };
    const double surface = dot(body(1 - which).velocity, normal) + swingOf(1 - which) * ticksPerSecond;
    Body &own = body(which);
    own.velocity -= normal * std::max(dot(own.velocity, normal) - surface, 0.0);

    // A corner that turns into the surface lifts the body off it, and that adds no speed.
    const double sinking = (dot(own.velocity, normal) - surface) / ticksPerSecond + swingOf(which);
    const Vec travel = own.velocity / double{ticksPerSecond} - normal * std::max(sinking, 0.0);
    const double time = m_collision.contact.time;
    const Vec start = own.positionAt(time) - normal * (depthOf(which, normal) + skin);
    const bool goesOn = finder.rebound(m_tick.world.indexOf(own));
    if (!goesOn) {
        own.angle = normalisedAngle(own.angleAt(time));
        own.turn = 0;
    }
    own.travel = goesOn ? travel : Vec(0, 0);
    own.position = start + own.travel * (1 - time);
}

} // namespace sw
