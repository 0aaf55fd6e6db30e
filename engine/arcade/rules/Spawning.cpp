#include "engine/arcade/rules/Spawning.h"

#include "engine/arcade/Placement.h"
#include "engine/arcade/contacts/Pairs.h"
#include "engine/arcade/native/Ship.h"
#include "engine/arcade/rules/Attachments.h"
#include "engine/arcade/rules/Changes.h"
#include "engine/arcade/rules/Evaluator.h"

namespace sw {
namespace {

constexpr int stepsForABody = 15;

/// A body spawned at the `edge` or `anywhere` keeps this far from the ships, in field units, if the field has room.
constexpr double roomForShips = 150;
constexpr int placesTried = 16;

struct Origin {
    Vec position{0, 0};
    double angle = 0;
};

Origin onAnEdge(Random &random, const Field &field)
{
    // Every stretch of the edge is as likely as any other.
    const int across = random.chance(field.extent.y / (field.extent.x + field.extent.y)) ? 0 : 1;
    Vec outwards{0, 0};
    outwards[across] = random.sign();
    Origin origin{outwards * field.extent / 2.0, heading(-outwards)};
    origin.position[1 - across] = random.within(field.extent[1 - across] / 2);
    return origin;
}

Origin anywhere(Random &random, const Field &field, double reach, double angle)
{
    Origin origin{.angle = angle};
    for (int axis = 0; axis < 2; ++axis)
        origin.position[axis] = random.within(std::max(field.extent[axis] / 2 - reach, 0.0));
    return origin;
}

/// Draws random places, and returns the first that is clear of walls, of the ships and of the places where ships will
/// come back. If none is clear, it returns the one with the most room.
template <class Draw>
Origin clearOfShips(Tick &tick, Body body, Draw drawOne)
{
    const double reach = tick.config.reachOf(body);
    const Field field = tick.config.field();
    Origin best;
    double mostRoom = -infinity;
    for (int i = 0; i < placesTried && mostRoom < roomForShips; ++i) {
        const Origin origin = drawOne();
        body.position = origin.position;
        body.angle = origin.angle;
        double room = tick.barriers.overlap(body) ? -limits::position : infinity;
        for (const PlayerState &player : tick.world.players) {
            const Body *flying = tick.world.find(player.ship);
            const Body &ship = flying ? *flying : player.start;
            room = std::min(room,
                            length(field.offset(origin.position, ship.position)) - reach - tick.config.reachOf(ship));
        }
        if (room > mostRoom) {
            best = origin;
            mostRoom = room;
        }
        tick.budget.spend(stepsForABody);
    }
    return best;
}

Vec pointOf(const std::array<Formula, 2> &pair, Tick &tick, const RuleContext &context)
{
    const double x = evaluateAs(Property::At, pair[0], tick, context);
    return {x, evaluateAs(Property::At, pair[1], tick, context)};
}

Origin originOf(Tick &tick, const effect::Spawn &spawn, const std::optional<Body> &spawner, const Body &body,
                const RuleContext &context)
{
    const double reach = tick.config.reachOf(body);
    const Field field = tick.config.field();
    Random &random = tick.world.random;
    Origin origin = spawner ? Origin{spawner->position, spawner->angle} : Origin();
    if (spawn.point)
        origin.position = pointOf(*spawn.point, tick, context);
    else if (spawn.place == SpawnPlace::Edge)
        origin = clearOfShips(tick, body, [&] { return onAnEdge(random, field); });
    else if (spawn.place == SpawnPlace::Anywhere)
        origin = clearOfShips(tick, body, [&] { return anywhere(random, field, reach, origin.angle); });
    if (!spawn.aim)
        return origin;
    if (const auto target = tick.census.nearest(*spawn.aim, origin.position, context.body, field).index)
        origin.angle = heading(field.offset(origin.position, tick.world.bodies[*target].position));
    return origin;
}

double fanAngle(double spread, int index, int count)
{
    if (spread == 360)
        return spread * index / count;
    return count == 1 ? 0 : spread * (index / (count - 1.0) - 0.5);
}

/// Each whole number of a range is as likely as any other.
int countOf(Tick &tick, const Formula &count, const RuleContext &context)
{
    if (const std::optional<Vec> range = count.range()) {
        const Vec within = Box{Vec(0), Vec(limits::bodies)}.nearestTo(*range);
        return tick.world.random.integer(static_cast<int>(std::ceil(within.x)), static_cast<int>(within.y));
    }
    return static_cast<int>(std::round(evaluateAs(Property::Count, count, tick, context)));
}

} // namespace

void spawn(Tick &tick, const effect::Spawn &spawn, RuleContext context)
{
    World &world = tick.world;
    std::optional<Body> spawner;
    if (context.self(world))
        spawner = context.remains ? *context.remains : tick.asNow(context.body);
    const bool isAtTheSpawner = spawner && !spawn.point && spawn.place == SpawnPlace::Self;
    const bool needsSpawner = isAtTheSpawner || spawn.inherits || spawn.attaches;
    if ((needsSpawner && (!spawner || spawner->gone)) || (spawn.attaches && context.remains))
        return;

    const int count = countOf(tick, spawn.count, context);
    const std::size_t player = context.player(world);
    const Kind kind = spawner && spawner->isFoe() ? asSpawnedByAFoe(spawn.kind) : spawn.kind;
    const double spread = evaluateAs(Property::Spread, spawn.spread, tick, context);
    double angle = 0;
    for (int i = 0; i < count && tick.budget.spend(stepsForABody); ++i) {
        if (world.bodies.size() >= limits::bodies) {
            tick.fieldIsFull = true;
            return;
        }
        context.index = i;
        Body body = newBody(kind, static_cast<std::size_t>(world.lastId), tick.config);
        body.placed = world.revision < revision::spawnedAsArrived;
        if (body.side == Side::Player)
            giveToPlayer(body, player, world, tick.config);
        const Origin origin = originOf(tick, spawn, spawner, body, context);
        // A random angle scatters the bodies, but turns a fan as a whole.
        if (i == 0 || spread == 0 || spawn.angle.reads(Quantity::Index))
            angle = evaluate(spawn.angle, tick, context).value_or(0);
        body.angle = normalisedAngle(origin.angle + angle + fanAngle(spread, i, count));
        const Rotation frame = Rotation::of(body.angle);
        const double speed = evaluateAs(Property::Speed, spawn.speed, tick, context);
        body.position = origin.position + frame(pointOf(spawn.offset, tick, context));
        body.velocity = frame({0, -speed}) + (spawn.inherits ? spawner->velocity : Vec(0, 0));
        if (spawner)
            body.comeFrom(*spawner);
        if (spawn.attaches)
            body.root = rootOf(*spawner);
        if (isAtTheSpawner && (!spawn.attaches || partsStop(*spawner)))
            tick.barriers.keepOnSide(origin.position, body, tick.now);
        const std::uint32_t index = world.indexOf(world.add(body));
        for (const effect::Change &change : spawn.sets) {
            const CosmeticScope scope(tick, change.variable.isCosmetic());
            if (tick.budget.spend(stepsForABody))
                applyChangeTo(index, tick, change, context);
        }
        if (spawn.attaches)
            attach(world, world.bodies[index], *spawner);
    }
}

} // namespace sw
