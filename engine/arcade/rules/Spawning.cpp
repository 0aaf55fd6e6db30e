#include "engine/arcade/rules/Spawning.h"

#include "engine/arcade/Placement.h"
#include "engine/arcade/contacts/Pairs.h"
#include "engine/arcade/native/Ship.h"
#include "engine/arcade/rules/Attachments.h"
#include "engine/arcade/rules/Variables.h"

namespace sw {
namespace {

constexpr int stepsForABody = 15;

/// The room, in field units, that a body at the edge or anywhere leaves the ships. A small field may have less.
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

/// The first of some random places that is clear of walls, of the ships, and of where those will come back; or else the
/// clearest.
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

Origin originOf(Tick &tick, const effect::Spawn &spawn, const std::optional<Body> &spawner, const Body &body)
{
    const double reach = tick.config.reachOf(body);
    const Field field = tick.config.field();
    Random &random = tick.world.random;
    Origin origin = spawner ? Origin{spawner->position, spawner->angle} : Origin();
    if (spawn.point)
        origin.position = *spawn.point;
    else if (spawn.place == SpawnPlace::Edge)
        origin = clearOfShips(tick, body, [&] { return onAnEdge(random, field); });
    else if (spawn.place == SpawnPlace::Anywhere)
        origin = clearOfShips(tick, body, [&] { return anywhere(random, field, reach, origin.angle); });
    if (!spawn.aim)
        return origin;
    if (const auto target =
            tick.census.nearest(*spawn.aim, origin.position, spawner ? spawner->id : BodyId::None, field).index)
        origin.angle = heading(field.offset(origin.position, tick.world.bodies[*target].position));
    return origin;
}

double fanAngle(double spread, int index, int count)
{
    if (spread == 360)
        return spread * index / count;
    return count == 1 ? 0 : spread * (index / (count - 1.0) - 0.5);
}

int countOf(Tick &tick, const Amount &count, const RuleContext &context)
{
    if (!count.quantity && count.least != count.most)
        return tick.world.random.integer(static_cast<int>(std::ceil(count.least)), static_cast<int>(count.most));
    return static_cast<int>(std::clamp(std::round(draw(tick, count, context)), 0.0, double{limits::bodies}));
}

} // namespace

void spawn(Tick &tick, const effect::Spawn &spawn, const RuleContext &context)
{
    World &world = tick.world;
    const std::optional<Body> spawner = context.body == nobody ? std::nullopt : std::optional(tick.asNow(context.body));
    const bool isAtTheSpawner = !spawn.point && spawn.place == SpawnPlace::Self;
    const bool needsSpawner = isAtTheSpawner || spawn.inherits || spawn.attaches;
    if (needsSpawner && (!spawner || spawner->gone))
        return;

    const int count = countOf(tick, spawn.count, context);
    const std::size_t player = context.player(world);
    const Kind kind = spawner && spawner->isFoe() ? asSpawnedByAFoe(spawn.kind) : spawn.kind;
    double angle = 0;
    for (int i = 0; i < count && tick.budget.spend(stepsForABody); ++i) {
        if (world.bodies.size() >= limits::bodies) {
            tick.fieldIsFull = true;
            return;
        }
        Body body = newBody(kind, static_cast<std::size_t>(world.lastId), tick.config);
        body.placed = world.revision < revision::spawnedAsArrived;
        if (body.side == Side::Player)
            giveToPlayer(body, player, world, tick.config);
        const Origin origin = originOf(tick, spawn, spawner, body);
        // A random angle scatters the bodies, but turns a fan as a whole.
        if (i == 0 || spawn.spread == 0)
            angle = draw(tick, spawn.angle, context);
        body.angle = normalisedAngle(origin.angle + angle + fanAngle(spawn.spread, i, count));
        const Rotation frame = Rotation::of(body.angle);
        const double speed = std::clamp(draw(tick, spawn.speed, context), -limits::speed, limits::speed);
        body.position = origin.position + frame(spawn.offset);
        body.velocity = frame({0, -speed}) + (spawn.inherits ? spawner->velocity : Vec(0, 0));
        if (spawner)
            body.comeFrom(*spawner);
        if (spawn.attaches)
            body.root = rootOf(*spawner);
        if (isAtTheSpawner && (!spawn.attaches || partsStop(*spawner)))
            tick.barriers.keepOnSide(origin.position, body, tick.now);
        Body &added = world.add(body);
        if (spawn.attaches)
            attach(world, added, *spawner);
    }
}

} // namespace sw
