#include "engine/arcade/rules/Forces.h"

#include <utility>

namespace sw {
namespace {

/// A pull's strength is its acceleration at this distance, in field units.
constexpr double pullDistance = 100;

constexpr int stepsToSteer = 15;

/// The usual constant of proportional navigation, by which missiles are guided.
constexpr double navigationGain = 3;

struct Puller {
    BodyId id;
    Vec position;
    double sizeSquared;
    double strength; ///< The acceleration at a distance of 1.
};

/// The direction in which a seeker must thrust to cancel its drift before it reaches the end of `way`. The more thrust
/// that takes, the farther the direction turns to the side, up to a right angle.
Vec allowingForDrift(Vec way, Vec velocity, double thrust)
{
    const double needed = navigationGain * length(velocity) * cross(way, velocity);
    const double sideways = std::clamp(needed / (thrust * std::max(lengthSquared(way), 1.0)), -1.0, 1.0);
    return way * (1 - sideways * sideways) - perpendicular(way) * sideways;
}

/// Steers seekers a few at a time. Each stage is a long chain of dependent arithmetic for one body, so the processor is
/// much faster when it can overlap several bodies.
class Seekers
{
public:
    explicit Seekers(Tick &tick) : m_tick(tick) {}

    void add(Body &body, const Traits &traits)
    {
        using enum Property;
        if (!traits.target || !m_tick.budget.spend(stepsToSteer))
            return;
        const World &world = m_tick.world;
        const auto target =
            m_tick.census.nearest(*traits.target, body.position, world.indexOf(body), m_field, traits[Range]).index;
        if (!target)
            return;
        const Vec way = m_field.offset(body.position, world.bodies[*target].position);
        const bool drifts = traits[Thrust] > 0 && body.canMove() && world.revision >= revision::seekersCancelDrift;
        m_waiting[m_count++] = {&body, &traits, drifts ? allowingForDrift(way, body.velocity, traits[Thrust]) : way};
        if (m_count == m_waiting.size())
            steer();
    }

    /// Steers the seekers that have been added since the last call.
    void steer()
    {
        using enum Property;
        const std::span<Seeker> seekers = std::span(m_waiting).first(std::exchange(m_count, 0));
        for (Seeker &seeker : seekers)
            seeker.wanted = heading(seeker.way);
        for (const auto &[body, traits, way, wanted] : seekers) {
            const double fastest = (*traits)[TurnRate] / ticksPerSecond;
            body->turn += std::clamp(turnBetween(body->angle, wanted), -fastest, fastest);
        }
        for (Seeker &seeker : seekers)
            seeker.way = direction(seeker.body->angle + seeker.body->turn);
        for (const auto &[body, traits, nose, wanted] : seekers) {
            if (const double thrust = (*traits)[Thrust]; thrust > 0)
                body->velocity = afterThrust(body->velocity, nose * (thrust / ticksPerSecond), (*traits)[TopSpeed]);
        }
    }

private:
    struct Seeker {
        Body *body;
        const Traits *traits;
        Vec way; ///< First the direction in which the seeker wants to go, and later the direction of its nose.
        double wanted; ///< The angle at which the seeker wants to go.
    };

    Tick &m_tick;
    const Field m_field = m_tick.config.field();
    std::array<Seeker, 16> m_waiting{};
    std::size_t m_count = 0;
};

Vec pullOn(const Body &body, std::span<const Puller> pullers, const Field &field)
{
    Vec sum{0, 0};
    for (const Puller &puller : pullers) {
        const Vec way = field.offset(body.position, puller.position);
        const double squared = lengthSquared(way);
        if (puller.id != body.id && squared > touchTolerance * touchTolerance)
            sum += way * (puller.strength / (std::max(squared, puller.sizeSquared) * std::sqrt(squared)));
    }
    return sum;
}

} // namespace

void applyForces(Tick &tick)
{
    const LevelConfig &config = tick.config;
    constexpr PropertySet forces{Property::Target, Property::Strength};
    const Vec gravity = config.gravity();
    if (!tick.world.inUse.hasAnyOf(forces) && gravity == Vec(0, 0))
        return;

    const Field field = config.field();
    std::vector<Puller> pullers;
    Seekers seekers(tick);
    for (Body &body : tick.world.bodies) {
        if (!body.active.hasAnyOf(forces) || body.gone)
            continue;
        const Traits &traits = config.traitsOf(body);
        seekers.add(body, traits);
        if (body.has(Property::Strength))
            pullers.push_back({body.id, body.position, body.size * body.size,
                               traits[Property::Strength] * pullDistance * pullDistance});
    }
    seekers.steer();
    if (pullers.empty() && gravity == Vec(0, 0))
        return;
    for (Body &body : tick.world.bodies) {
        const double weight = config.traitsOf(body)[Property::Weight];
        if (weight == 0 || !body.isFree())
            continue;
        const Vec pull = tick.budget.spend(std::ssize(pullers)) ? pullOn(body, pullers, field) : Vec(0, 0);
        body.velocity += (gravity + pull) * (weight / ticksPerSecond);
    }
}

} // namespace sw
