#include "engine/arcade/rules/Forces.h"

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
    double strength; ///< At a distance of 1.
};

/// The way in which a seeker must thrust to cancel its drift before it gets to the end of `way`. The more thrust that
/// takes, the farther to the side it is, up to a right angle.
Vec allowingForDrift(Vec way, Vec velocity, double thrust)
{
    const double needed = navigationGain * length(velocity) * cross(way, velocity);
    const double sideways = std::clamp(needed / (thrust * std::max(lengthSquared(way), 1.0)), -1.0, 1.0);
    return way * (1 - sideways * sideways) - perpendicular(way) * sideways;
}

void seek(Tick &tick, Body &body, const Traits &traits, const Field &field)
{
    using enum Property;
    if (!traits.target || !tick.budget.spend(stepsToSteer))
        return;
    const auto target =
        tick.census.nearest(*traits.target, body.position, tick.world.indexOf(body), field, traits[Range]).index;
    if (!target)
        return;
    const Vec way = field.offset(body.position, tick.world.bodies[*target].position);
    const bool drifts = traits[Thrust] > 0 && body.canMove() && tick.world.revision >= revision::seekersCancelDrift;
    const double wanted = heading(drifts ? allowingForDrift(way, body.velocity, traits[Thrust]) : way);
    const double fastest = traits[TurnRate] / ticksPerSecond;
    body.turn += std::clamp(turnBetween(body.angle, wanted), -fastest, fastest);
    if (traits[Thrust] > 0)
        body.velocity = afterThrust(
            body.velocity, direction(body.angle + body.turn) * (traits[Thrust] / ticksPerSecond), traits[TopSpeed]);
}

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
    for (Body &body : tick.world.bodies) {
        if (!body.active.hasAnyOf(forces) || body.gone)
            continue;
        const Traits &traits = config.traitsOf(body);
        seek(tick, body, traits, field);
        if (body.has(Property::Strength))
            pullers.push_back({body.id, body.position, body.size * body.size,
                               traits[Property::Strength] * pullDistance * pullDistance});
    }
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
