#include "engine/asteroids/Lives.h"

#include "engine/asteroids/Placement.h"

namespace sw {
namespace {

constexpr int mostLives = 9'999;

/// With this many rocks on the field, hyperspace has its full risk.
constexpr double crowdedField = 20;

/// The search for a clear place tries this many spots, on a spiral around the wanted one.
constexpr int spotsTried = 96;
constexpr double goldenAngle = 137.5;

bool isDangerous(const Body &body)
{
    return !body.gone && body.kind != Kind::Ship && !body.isPlayersBullet();
}

/// Something that god mode cannot outlast: too slow to be clear of the ship when it ends.
bool lingers(const Body &body, const LevelConfig &config)
{
    return isDangerous(body) && length(body.velocity) * config.number("respawn.godMode") <= config.reachOf(body);
}

/// The distance from a point to the nearest outline that `counts`, if that is under `limit`. In a heap, those that the
/// search has no budget left for count as circles.
template <class Counts>
double clearance(const World &world, const LevelConfig &config, Vec point, double limit, Counts counts)
{
    const Field field = config.field();
    Budget budget(Budget::usual / 10);
    for (const Body &body : world.bodies) {
        const Vec seen = body.position + field.offset(body.position, point);
        const Pose pose = config.poseOf(body);
        if (!pose.hull->isEmpty() && length(seen - body.position) < pose.radius() + limit && counts(body))
            limit = std::min(limit, budget.spend(10 + std::ssize(pose.hull->edges()))
                                        ? length(nearestPointOf(pose, seen) - seen)
                                        : std::max(length(seen - body.position) - pose.radius(), 0.0));
        if (limit == 0)
            break;
    }
    return limit;
}

/// The spot nearest to `wanted` with `room` around it or, failing that, the roomiest.
Vec clearSpot(const World &world, const LevelConfig &config, Vec wanted, double room)
{
    const Field field = config.field();
    Vec best = wanted;
    double mostRoom = -1;
    for (int i = 0; i < spotsTried && mostRoom < room; ++i) {
        const Vec spot = wanted + direction(i * goldenAngle) * (length(field.extent) / 2 * i / spotsTried);
        const double found = field.box().contains(spot) ? clearance(world, config, spot, room, isDangerous) : -1;
        if (found > mostRoom) {
            best = spot;
            mostRoom = found;
        }
    }
    return best;
}

void arrive(World &world, Body ship, int godTicks, Events &events)
{
    ship.velocity = ship.travel = {0, 0};
    ship.turn = 0;
    ship.age = 0;
    launchShip(world, ship, godTicks);
    events.push_back({EventType::ShipArrived, *world.ship()});
}

void respawn(World &world, const LevelConfig &config, Events &events)
{
    const PlayerState &player = world.player;
    const int waited = player.awayTicks - config.ticks("respawn.delay");
    if (waited < 0)
        return;

    Body ship = player.start;
    followKind(ship, config);
    if (config.choice<RespawnPlace>("respawn.place") == RespawnPlace::WhereHit) {
        ship.position = player.lastSeen.position;
        ship.angle = player.lastSeen.angle;
    }
    const double wanted = config.number("respawn.clearRadius");
    const bool crowded = wanted > 0 && clearance(world, config, ship.position, wanted, isDangerous) < wanted;
    if (crowded && waited < config.ticks("respawn.patience"))
        return;

    const double reach = config.reachOf(ship);
    const bool covered =
        clearance(world, config, ship.position, reach, [&](const Body &body) { return lingers(body, config); }) < reach;
    if (crowded || covered)
        ship.position = clearSpot(world, config, ship.position, std::max(wanted, 3 * reach));
    arrive(world, ship, config.ticks("respawn.godMode"), events);
}

void leaveHyperspace(World &world, const LevelConfig &config, Events &events)
{
    if (world.player.awayTicks < config.ticks("hyperspace.duration"))
        return;
    Body ship = world.player.lastSeen;
    const Vec room = config.field().extent * 0.45;
    ship.position.x = world.random.within(room.x);
    ship.position.y = world.random.within(room.y);
    // Arriving inside a wall would be a risk that the setting does not state.
    const double reach = config.reachOf(ship);
    if (clearance(world, config, ship.position, reach, [](const Body &body) { return body.traits.indestructible; }) <
        reach)
        ship.position = clearSpot(world, config, ship.position, 3 * reach);

    const double risk = config.number("hyperspace.risk") / 100 * std::min(world.breakableRocks() / crowdedField, 1.0);
    const bool explodes = world.random.chance(risk);
    if (explodes && world.phase == Phase::Playing && !ship.traits.indestructible) {
        ship.velocity = {0, 0};
        events.push_back({EventType::Destroyed, ship});
        loseLife(world, ship, events);
    } else {
        arrive(world, ship, 0, events);
    }
}

void depart(PlayerState &player, const Body &ship, ShipState state)
{
    player.lastSeen = ship;
    player.lastSeen.gone = false;
    player.state = state;
    player.ship = BodyId::None;
    player.awayTicks = player.godTicks = 0;
    player.thrusting = false;
}

} // namespace

void launchShip(World &world, Body ship, int godTicks)
{
    world.player.ship = world.add(ship).id;
    world.player.state = ShipState::Flying;
    world.player.godTicks = godTicks;
}

void loseLife(World &world, const Body &ship, Events &events)
{
    depart(world.player, ship, ShipState::Lost);
    if (world.phase != Phase::Playing)
        return;
    events.push_back({EventType::LifeLost, ship});
    if (--world.player.lives == 0) {
        world.phase = Phase::GameOver;
        events.push_back({EventType::GameOver});
    }
}

void enterHyperspace(World &world, const LevelConfig &config, Events &events)
{
    Body *ship = world.ship();
    if (!ship || ship->traits.fixed || !config.flag("hyperspace.enabled"))
        return;
    events.push_back({EventType::ShipLeft, *ship});
    depart(world.player, *ship, ShipState::InHyperspace);
    ship->gone = true;
}

void tendShip(World &world, const LevelConfig &config, Events &events)
{
    PlayerState &player = world.player;
    if (player.state == ShipState::Flying) {
        player.godTicks = std::max(player.godTicks - 1, 0);
    } else if (player.lives > 0) {
        if (player.state == ShipState::Lost)
            respawn(world, config, events);
        else
            leaveHyperspace(world, config, events);
        ++player.awayTicks;
    }
}

void award(World &world, const LevelConfig &config, int points, Events &events)
{
    PlayerState &player = world.player;
    const int every = config.integer("game.extraLifeEvery");
    const std::int64_t earned = every > 0 ? (player.score + points) / every - player.score / every : 0;
    player.score += points;
    if (earned > 0) {
        player.lives = static_cast<int>(std::min<std::int64_t>(player.lives + earned, mostLives));
        events.push_back({EventType::ExtraLife});
    }
}

void followLivesSetting(World &world, const LevelConfig &config)
{
    PlayerState &player = world.player;
    if (world.isFinished())
        return;
    // Only what is really taken counts as applied, so that moving the setting down and up again gives nothing.
    const int change = std::max(config.integer("game.lives") - player.livesGranted, 1 - player.lives);
    player.lives += change;
    player.livesGranted += change;
}

} // namespace sw
