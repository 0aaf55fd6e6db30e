#include "engine/arcade/rules/Ties.h"

#include "engine/arcade/contacts/Bounce.h"
#include "engine/arcade/rules/Evaluator.h"
#include "engine/arcade/rules/Targets.h"

namespace sw {
namespace {

/// Each rod of a chain disturbs its neighbours, so all rods are solved this many times.
constexpr int rounds = 8;

constexpr int stepsForARod = 10;

struct Rod {
    Body &a;
    Body &b;
    double shareOfA; ///< The share of any correction that `a` takes. `b` takes the rest.

    /// Moves the ends so that `change` is added to the offset from `a` to `b`.
    void shift(Vec change, bool changesVelocities) const
    {
        const Vec limited = withinSpeedLimit(change * double{ticksPerSecond}) / double{ticksPerSecond};
        for (const auto &[body, way] : {std::pair(&a, -limited * shareOfA), std::pair(&b, limited * (1 - shareOfA))}) {
            body->position += way;
            body->travel += way;
            if (changesVelocities)
                body->velocity = withinSpeedLimit(body->velocity + way * double{ticksPerSecond});
        }
    }
};

/// The pull is along the rod as it lay when the tick began, as in the SHAKE method, so a pendulum keeps its swing.
void pull(const Rod &rod, const Field &field)
{
    const Vec before = field.offset(rod.a.positionAt(0), rod.b.positionAt(0));
    const Vec after = before + rod.b.travel - rod.a.travel;
    const double square = lengthSquared(before);
    const double along = dot(after, before);
    const double discriminant = along * along - square * (lengthSquared(after) - square);
    if (discriminant >= 0 && square > touchTolerance)
        rod.shift(before * ((std::sqrt(discriminant) - along) / square), true);
    else
        rod.shift(unit(after) * length(before) - after, true);
}

/// Gives a rod its wanted length without changing any velocity. A new rod needs this, as does one that a contact has
/// stretched.
void stretch(const Rod &rod, double wanted, const Field &field)
{
    const Vec way = field.offset(rod.a.position, rod.b.position);
    rod.shift(unit(way) * wanted - way, false);
}

template <class Visit>
void forEachRod(Tick &tick, Visit visit)
{
    const auto give = [&tick](const Body &body) { return body.isFree() ? 1 / massOf(body, tick.config) : 0; };
    for (const auto &[pair, wanted] : tick.world.ties) {
        Body *a = tick.world.find(pair.first);
        Body *b = tick.world.find(pair.second);
        if (!a || !b || !tick.budget.spend(stepsForARod))
            continue;
        a->tied = b->tied = true;
        if (const double both = give(*a) + give(*b); both > 0)
            visit(Rod{*a, *b, give(*a) / both}, wanted);
    }
}

} // namespace

void tie(Tick &tick, const effect::Tie &tie, const RuleContext &context)
{
    World &world = tick.world;
    if (context.body == nobody || world.bodies[context.body].gone)
        return;
    const Body &self = world.bodies[context.body];
    if (!tie.to) {
        if (tick.budget.spend(std::ssize(world.ties)))
            std::erase_if(world.ties,
                          [id = self.id](const auto &rod) { return rod.first.first == id || rod.first.second == id; });
        return;
    }
    const std::uint32_t index = bodyOf(*tie.to, tick, context);
    if (index == nobody || index == context.body || world.bodies[index].gone || world.ties.size() >= limits::bodies)
        return;
    const Body &other = world.bodies[index];
    const double apart = length(tick.config.field().offset(tick.placeOf(self), tick.placeOf(other)));
    world.ties[std::minmax(self.id, other.id)] =
        tie.length ? evaluateAs(Property::RodLength, *tie.length, tick, context) : apart;
}

void holdTies(Tick &tick)
{
    World &world = tick.world;
    std::erase_if(world.ties,
                  [&world](const auto &rod) { return !world.find(rod.first.first) || !world.find(rod.first.second); });
    const Field field = tick.config.field();
    const int needed = world.ties.size() > 1 ? rounds : 1;
    for (int round = 0; round < needed; ++round)
        forEachRod(tick, [&field](const Rod &rod, double /*wanted*/) { pull(rod, field); });
    for (int round = 0; round < needed; ++round)
        forEachRod(tick, [&field](const Rod &rod, double wanted) { stretch(rod, wanted, field); });
}

void wrapTiedBodies(Tick &tick)
{
    World &world = tick.world;
    const Field field = tick.config.field();
    const auto isOutside = [&field](const Body &body) { return body.tied && !field.box().contains(body.position); };
    if (world.ties.empty() || field.wrap != Wrap::Classic || std::ranges::none_of(world.bodies, isOutside))
        return;
    // A union-find structure. The oldest body of each group of tied bodies represents the group.
    std::vector<std::uint32_t> older(world.bodies.size(), nobody);
    const auto groupOf = [&older](std::uint32_t index) {
        std::uint32_t oldest = index;
        while (older[oldest] != nobody)
            oldest = older[oldest];
        while (index != oldest)
            index = std::exchange(older[index], oldest);
        return oldest;
    };
    for (const auto &[pair, length] : world.ties) {
        const std::array ends{indexOf(pair.first, world), indexOf(pair.second, world)};
        if (ends[0] != nobody && ends[1] != nobody && groupOf(ends[0]) != groupOf(ends[1]))
            older[std::max(groupOf(ends[0]), groupOf(ends[1]))] = std::min(groupOf(ends[0]), groupOf(ends[1]));
    }
    std::vector<Box> boxes(world.bodies.size());
    for (const Body &body : world.bodies)
        boxes[groupOf(world.indexOf(body))].add(Box{body.position, body.position}.grown(tick.config.reachOf(body)));
    for (Body &body : world.bodies) {
        const Box &group = boxes[groupOf(world.indexOf(body))];
        for (int axis = 0; axis < 2 && body.tied; ++axis) {
            const double centre = group.centre()[axis];
            const double period = field.extent[axis] + group.size()[axis];
            if (std::abs(centre) > period / 2 && tick.config.traitsOf(body).edges().towards(axis, centre) == Edge::Wrap)
                body.position[axis] -= std::copysign(period, centre);
        }
    }
}

} // namespace sw
