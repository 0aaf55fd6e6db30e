#include "engine/arcade/rules/Forces.h"

namespace sw {
namespace {

/// A pull's strength is its acceleration at this distance, in field units.
constexpr double pullDistance = 100;

constexpr int stepsToSteer = 15;

struct Puller {
    BodyId id;
    Vec position;
    double sizeSquared;
    double strength; ///< At a distance of 1.
};

void steer(Tick &tick, Body &body, const Seek &seek, const Field &field)
{
    if (!tick.budget.spend(stepsToSteer))
        return;
    const auto target = tick.census.nearest(seek.target, body.position, body.id, field, seek.range).index;
    if (!target)
        return;
    const double fastest = seek.turnRate / ticksPerSecond;
    const double wanted = heading(field.offset(body.position, tick.world.bodies[*target].position));
    body.turn += std::clamp(turnBetween(body.angle, wanted), -fastest, fastest);
    if (seek.thrust > 0)
        body.velocity = afterThrust(body.velocity, direction(body.angle + body.turn) * (seek.thrust / ticksPerSecond),
                                    seek.topSpeed);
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
    const Vec gravity = config.gravity();
    if (!config.kinds().hasForces() && gravity == Vec(0, 0))
        return;

    const Field field = config.field();
    std::vector<Puller> pullers;
    for (Body &body : tick.world.bodies) {
        const KindRow &row = config.kinds().row(body.kind);
        if (row.seek && !body.gone)
            steer(tick, body, *row.seek, field);
        if (row.pull != 0 && !body.gone)
            pullers.push_back({body.id, body.position, body.size * body.size, row.pull * pullDistance * pullDistance});
    }
    if (pullers.empty() && gravity == Vec(0, 0))
        return;
    for (Body &body : tick.world.bodies) {
        const double weight = config.kinds().row(body.kind).weight;
        if (weight == 0 || body.traits.fixed || body.isAttached())
            continue;
        const Vec pull = tick.budget.spend(std::ssize(pullers)) ? pullOn(body, pullers, field) : Vec(0, 0);
        body.velocity += (gravity + pull) * (weight / ticksPerSecond);
    }
}

} // namespace sw
