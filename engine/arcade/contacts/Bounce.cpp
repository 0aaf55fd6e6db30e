#include "engine/arcade/contacts/Bounce.h"

#include "engine/arcade/Placement.h"

namespace sw {
namespace {

/// How a body moves at the point of a contact, and how it gives way to a push there.
class ContactArm
{
public:
    /// An attached body that yields passes the push on to its root.
    ContactArm(const Collision &collision, int which, bool yields, World &world, const LevelConfig &config)
        : m_body(world.bodies[yields ? world.indexOfRoot(collision.index(which)) : collision.index(which)]),
          m_arm(collision.contact.point - collision.poses[which].position),
          m_yields(yields)
    {
        if (!yields)
            return;
        m_inverseMass = 1 / massOf(m_body, config);
        // Only rocks gain spin, and each does so as a disc would.
        if (const Body &met = world.bodies[collision.index(which)]; met.has(Property::Splits) && met.isFree())
            m_inverseInertia = 2 * m_inverseMass / (met.size * met.size);
        if (m_body.isFree())
            m_fall = config.gravity() * (config.traitsOf(m_body)[Property::Weight] / ticksPerSecond);
    }

    Vec velocity() const
    {
        if (!m_yields)
            return (m_body.travel + swingOf(m_body.turn)) * double{ticksPerSecond};
        return m_body.velocity + swingOf(m_inverseInertia > 0 ? m_body.spin : 0);
    }

    /// What gravity adds to its velocity in a tick.
    Vec fall() const { return m_fall; }
    /// The speed that an impulse of 1 along the unit vector `way` gives to the point of contact.
    double yield(Vec way) const { return m_inverseMass + m_inverseInertia * cross(m_arm, way) * cross(m_arm, way); }

    void push(Vec impulse)
    {
        if (!m_yields)
            return;
        m_body.velocity = withinSpeedLimit(m_body.velocity + impulse * m_inverseMass);
        m_body.bounced = true;
        if (m_inverseInertia == 0)
            return;
        m_body.spin = std::clamp(m_body.spin + cross(m_arm, impulse) * m_inverseInertia / radiansPerDegree,
                                 -limits::spin, limits::spin);
        m_body.own.add(Property::Spin);
    }

private:
    Vec swingOf(double degrees) const { return perpendicular(m_arm) * (degrees * radiansPerDegree); }

    Body &m_body;
    Vec m_arm; ///< From the body's centre to the point of contact.
    bool m_yields;
    double m_inverseMass = 0;
    double m_inverseInertia = 0;
    Vec m_fall{0, 0};
};

struct ContactArms {
    ContactArms(const Collision &collision, Yielding yields, World &world, const LevelConfig &config)
        : first(collision, 0, yields[0], world, config), second(collision, 1, yields[1], world, config)
    {
    }

    /// The first body's velocity relative to the second, at the point of contact.
    Vec velocity() const { return first.velocity() - second.velocity(); }
    /// The impulse that changes the relative velocity by `speed` along the unit vector `way`.
    double impulseFor(double speed, Vec way) const { return speed / (first.yield(way) + second.yield(way)); }

    void pushApart(Vec impulse)
    {
        first.push(-impulse);
        second.push(impulse);
    }

    ContactArm first;
    ContactArm second;
};

} // namespace

double massOf(const Body &body, const LevelConfig &config)
{
    return propertyOf(body, Property::Mass, config);
}

double impactOf(const Collision &collision, World &world, const LevelConfig &config)
{
    const Yielding areFree{{world.bodies[collision.a].isFree(), world.bodies[collision.b].isFree()}};
    const Vec velocity = ContactArms(collision, areFree, world, config).velocity();
    const Vec normal = collision.contact.normal;
    return normal == Vec(0, 0) ? length(velocity) : std::max(dot(velocity, normal), 0.0);
}

void Bounce::apply(Yielding yields, double bounciness)
{
    if (!yields.any())
        return;
    ContactArms arms(m_collision, yields, m_world, m_config);
    const Vec normal = m_collision.contact.normal;
    const double closingNow = dot(arms.velocity(), normal);
    const bool isTheFirst = !m_closing;
    const double closing = m_closing.emplace(m_closing.value_or(closingNow));
    if (closing <= 0)
        return;

    // A body's velocity is its velocity in the middle of the tick. Reflecting it without this correction would let a
    // falling ball gain height.
    const double fallSinceTheMiddle =
        dot(arms.first.fall() - arms.second.fall(), normal) * (m_collision.contact.time - 0.5);
    const double parting = bounciness * std::max(closing + 2 * fallSinceTheMiddle, 0.0);
    const double impulse = arms.impulseFor(closingNow + parting, normal);
    arms.pushApart(normal * impulse);

    const auto frictionOf = [this](std::uint32_t body) {
        return m_config.traitsOf(m_world.bodies[body])[Property::Friction];
    };
    const double friction = (frictionOf(m_collision.a) + frictionOf(m_collision.b)) / 2;
    // A kinematic body slides along a wall, whatever their friction.
    const bool grips = m_world.bodies[m_world.indexOfRoot(m_collision.a)].isFree() ||
                       m_world.bodies[m_world.indexOfRoot(m_collision.b)].isFree();
    if (friction > 0 && grips && isTheFirst) {
        const Vec along = perpendicular(normal);
        const double toStop = arms.impulseFor(dot(arms.velocity(), along), along);
        arms.pushApart(along * std::clamp(toStop, -friction * impulse, friction * impulse));
    }
}

} // namespace sw
