#include "engine/asteroids/kinds/Ship.h"

#include "engine/asteroids/Placement.h"
#include "engine/asteroids/Walls.h"

namespace sw {
namespace {

/// With the mouse this near its centre, in field units, the ship keeps its heading instead of trembling.
constexpr double aimDeadZone = 2;

double turnFor(const Body &ship, const LevelConfig &config, const Input &input)
{
    const double fastest = config.number("ship.turnRate") / ticksPerSecond;
    if (!input.aim)
        return fastest * std::clamp(input.turn, -1.0, 1.0);
    const Vec toAim = *input.aim - ship.position;
    const double wanted = length(toAim) > aimDeadZone ? turnBetween(ship.angle, heading(toAim)) : 0;
    return config.flag("ship.mouseAim") ? wanted : std::clamp(wanted, -fastest, fastest);
}

bool triggerPulled(World &world, const LevelConfig &config, const Input &input)
{
    PlayerState &player = world.player;
    player.reloadTicks = std::max(player.reloadTicks - 1, 0);
    const bool repeats = input.holdFire && config.flag("bullets.autoFire") && player.reloadTicks == 0;
    return (input.fire || repeats) &&
           std::ranges::count_if(world.bodies, &Body::isPlayersBullet) < config.integer("bullets.most");
}

void fire(World &world, const LevelConfig &config, double angle, Events &events)
{
    const Body &ship = *world.ship();
    const Vec forward = direction(angle);
    const Vec carried = config.flag("bullets.inherit") ? ship.velocity : Vec(0, 0);
    const PlacedBody bullet{.kind = Kind::Bullet,
                            .position = ship.position + forward * (config.figureOf(ship).nose * ship.size),
                            .velocity = carried + forward * config.number("bullets.speed"),
                            .angle = angle,
                            .spin = config.number("bullets.spin")};
    Body shot = spawnedBody(bullet, 0, config);
    Walls(world, config).keepOnSideOf(ship.position, shot);
    events.push_back({EventType::Fired, world.add(shot)});
    world.player.reloadTicks = toTicks(1 / config.number("bullets.fireRate"));
}

} // namespace

Vec afterThrust(Vec velocity, Vec forward, const LevelConfig &config)
{
    // The limit is on the speed, not on each axis, and it never brakes a ship that was placed faster.
    const double limit = std::max(config.number("ship.topSpeed"), length(velocity));
    const Vec pushed = velocity + forward * (config.number("ship.thrust") / ticksPerSecond);
    const double speed = length(pushed);
    return speed > limit ? pushed * (limit / speed) : pushed;
}

double steerShip(World &world, const LevelConfig &config, const Input &input, Events &events)
{
    Body *ship = world.ship();
    world.player.thrusting = ship && input.thrust;
    if (!ship)
        return 0;

    const double turn = turnFor(*ship, config, input);
    const double angle = normalisedAngle(ship->angle + turn);
    if (input.thrust) {
        ship->velocity = afterThrust(ship->velocity, direction(angle), config);
        if (!ship->own.shape && !config.shapes(Role::Thrust).empty())
            ship->shape = config.shapes(Role::Thrust).front();
    }
    if (triggerPulled(world, config, input))
        fire(world, config, angle, events);
    return turn;
}

} // namespace sw
