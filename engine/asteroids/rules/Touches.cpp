#include "engine/asteroids/rules/Touches.h"

#include "engine/asteroids/Pairs.h"
#include "engine/asteroids/rules/RuleRunner.h"
#include "engine/collision/EdgePixels.h"
#include "engine/collision/Escape.h"

namespace sw {
namespace {

/// In a tick, apart from those of the players' ships.
constexpr std::size_t mostReported = 200;

/// The gap left after a bounce, in field units. The weakest gravity closes it in a tick, so a body at rest on the
/// ground touches it in every tick.
constexpr double skin = 1e-4;

/// The `bounce` effect in one collision, whose two bodies are 0 and 1. Unlike rocks, which trade momentum, one body
/// turns back alone and gains no spin.
class Rebound
{
public:
    Rebound(Tick &tick, const Collision &collision, NarrowPhase &tests)
        : m_tick(tick), m_collision(collision), m_tests(tests)
    {
    }

    /// Reverses a body's speed towards the other, and keeps a share of it.
    void turnBack(int which, double share)
    {
        if (!canMove(which))
            return;
        const Vec normal = normalFrom(which);
        Vec &velocity = body(which).velocity;
        velocity -= normal * ((1 + share) * std::max(dot(velocity, normal), 0.0));
    }

    /// Then gives it a path that is clear of the other for the rest of the tick. A surface that moves pushes it along.
    void part(int which, CollisionFinder &finder)
    {
        if (!canMove(which) || normalFrom(which) == Vec(0, 0))
            return;
        const Vec normal = normalFrom(which);
        // How far a body's turning carries the point of contact along the normal, in a tick.
        const auto swingOf = [&](int of) {
            return dot(perpendicular(m_contact->point - poseOf(of).position), normal) * body(of).turn *
                   radiansPerDegree;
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

private:
    Body &body(int which) const { return m_tick.world.bodies[which == 0 ? m_collision.a : m_collision.b]; }

    bool canMove(int which) const
    {
        return !body(which).gone && !body(which).traits.fixed && !body(which).isAttached();
    }

    Pose poseOf(int which) const
    {
        const Body &of = body(which);
        const double time = m_collision.contact.time;
        return {&m_tick.config.figureOf(of).hull, of.positionAt(time) + (which == 0 ? Vec(0, 0) : m_collision.shift),
                of.size, of.angleAt(time)};
    }

    void findContact()
    {
        m_contact = m_collision.contact;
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

    /// From a body towards the other. It is zero if they only graze.
    Vec normalFrom(int which)
    {
        if (!m_contact)
            findContact();
        if (const std::optional<Escape> &escape = m_escapes[which]; escape && escape->shift != Vec(0, 0))
            return -unit(escape->shift);
        return which == 0 ? m_contact->normal : -m_contact->normal;
    }

    Tick &m_tick;
    const Collision &m_collision;
    NarrowPhase &m_tests;
    std::optional<Contact> m_contact; ///< With a normal, which is worked out when it is first needed.
    bool m_overlaps = false;
    std::array<std::optional<Escape>, 2> m_escapes; ///< From an overlap. None for a body that is stuck.
};

} // namespace

/// A shot fired at point-blank range would otherwise pass a shield, or die without its `destroyed` rules.
bool Touches::holdIfNew(const Collision &collision, bool touches)
{
    World &world = m_tick.world;
    bool held = false;
    for (const std::uint32_t index : {collision.a, collision.b}) {
        Body &body = world.bodies[index];
        const bool hasLastWords = (m_tick.config.kindOf(body).rules->triggers & bitOf(Trigger::Destroyed)) != 0;
        if (!m_tick.isNew(body) || !(touches || hasLastWords))
            continue;
        body = m_tick.asNow(index);
        body.angle = normalisedAngle(body.angle);
        body.travel = {0, 0};
        body.turn = 0;
        m_finder.forget(index);
        held = true;
    }
    return held;
}

bool Touches::settle(const Collision &collision)
{
    const World &world = m_tick.world;
    const std::array pair{collision.a, collision.b};
    const bool touches = canTouch(world.bodies[pair[0]], world.bodies[pair[1]], m_tick.config);
    if (holdIfNew(collision, touches))
        return true;
    if (!touches)
        return false;

    const auto [entry, isFirstMeeting] = m_met.try_emplace(std::uint64_t{pair[0]} << 32 | pair[1]);
    if (isFirstMeeting && (m_reported++ < mostReported || world.isAPlayersShip(world.bodies[pair[0]]) ||
                           world.isAPlayersShip(world.bodies[pair[1]])))
        m_tick.events.push_back(eventOf(EventType::Touched, collision, world));

    Shares &shares = entry->second;
    Rebound rebound(m_tick, collision, m_tests);
    for (int which = 0; which < 2; ++which) {
        const auto bounce = [&](double share) {
            shares[which] = share;
            rebound.turnBack(which, share);
        };
        if (isFirstMeeting)
            runRulesOf(m_tick, {pair[which], pair[1 - which], bounce}, bitOf(Trigger::Touch));
        // Once the level is over no rule runs, but a ship must not sink through the ground that it landed on.
        if (const auto share =
                world.phase == Phase::Playing ? shares[which] : bounceOf(m_tick, pair[which], pair[1 - which]))
            bounce(*share);
    }
    for (int which = 0; which < 2; ++which) {
        if (shares[which])
            rebound.part(which, m_finder);
    }
    return shares[0] || shares[1] || world.bodies[pair[0]].gone || world.bodies[pair[1]].gone;
}

} // namespace sw
