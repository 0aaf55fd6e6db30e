#include "engine/arcade/revisions/OldRebound.h"

#include "engine/collision/EdgePixels.h"

namespace sw::old {
namespace {

/// The gap left after a bounce, in field units. The weakest gravity closes it in a tick, so a body at rest on the
/// ground touches it in every tick.
constexpr double skin = 1e-4;

} // namespace

bool Rebound::canMove(int which) const
{
    return !body(which).gone && !body(which).has(Property::Fixed) && !body(which).isAttached();
}

Pose Rebound::poseOf(int which) const
{
    const Body &of = body(which);
    const double time = m_collision.contact.time;
    return {&m_tick.config.figureOf(of).hull, of.positionAt(time) + (which == 0 ? Vec(0, 0) : m_collision.shift),
            of.size, of.angleAt(time)};
}

void Rebound::findContact()
{
    m_contact = static_cast<const Contact &>(m_collision.contact);
    const std::array poses{poseOf(0), poseOf(1)};
    const bool byCircles = m_contact->method == Method::Circle;
    const bool isResting = m_contact->normal == Vec(0, 0);
    m_overlaps = byCircles
                     ? length(poses[1].position - poses[0].position) < poses[0].radius() + poses[1].radius() - skin
                     : isResting && m_tests.outlinesTouch(poses[0], poses[1]);
    if (isResting && m_overlaps) {
        const NarrowPhase::Overlap overlap = m_tests.overlapOf(poses[0], poses[1]);
        m_contact->point = overlap.point;
        m_contact->normal = overlap.normal;
    } else if (isResting) {
        // Only their pixels touch. The surface is where the outlines would meet a little further on.
        const Motion onwards{poses[0], unit(body(0).travel - body(1).travel) * (4 * pixelReach)};
        m_contact = m_tests.firstContact(onwards, {poses[1]}, Method::Exact).value_or(*m_contact);
    }
    for (int which = 0; which < 2 && m_overlaps; ++which) {
        if (canMove(which))
            m_escapes[which] = escapeFrom(poses[which], poses[1 - which], m_contact->normal * (2.0 * which - 1),
                                          byCircles ? Method::Circle : Method::Exact, m_tests);
    }
}

Vec Rebound::normalFrom(int which)
{
    if (!m_contact)
        findContact();
    if (const std::optional<Escape> &escape = m_escapes[which]; escape && escape->shift != Vec(0, 0))
        return -unit(escape->shift);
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

void Rebound::part(int which, Finder &finder)
{
    if (!canMove(which) || normalFrom(which) == Vec(0, 0))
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
    const Escape escape = m_escapes[which].value_or(Escape());
    const Vec start = own.positionAt(time) + escape.shift - normal * (m_overlaps ? 0 : skin);
    const bool goesOn = finder.rebound(m_tick.world.indexOf(own));
    own.angle = normalisedAngle((goesOn ? own.angle : own.angleAt(time)) + escape.turn);
    own.turn = goesOn ? own.turn : 0;
    own.travel = goesOn ? travel : Vec(0, 0);
    own.position = start + own.travel * (1 - time);
}

} // namespace sw::old
