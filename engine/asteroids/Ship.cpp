#include "engine/asteroids/Ship.h"

#include "engine/asteroids/Placement.h"
#include "engine/asteroids/Walls.h"

namespace sw {
namespace {

/// With the mouse this near its centre, in field units, the ship keeps its heading instead of trembling.
constexpr double aimDeadZone = 2;

double turnFor(const Body &ship, const Rules &rules, const Input &input)
{
    const double fastest = rules.number("ship.turnRate") / ticksPerSecond;
    if (!input.aim)
        return fastest * std::clamp(input.turn, -1.0, 1.0);
    const Vec toAim = *input.aim - ship.position;
    const double wanted = length(toAim) > aimDeadZone ? turnBetween(ship.angle, heading(toAim)) : 0;
    return rules.flag("ship.mouseAim") ? wanted : std::clamp(wanted, -fastest, fastest);
}

bool triggerPulled(World &world, const Rules &rules, const Input &input)
{
    Player &player = world.player;
    player.reloadTicks = std::max(player.reloadTicks - 1, 0);
    const bool repeats = input.holdFire && rules.flag("bullets.autoFire") && player.reloadTicks == 0;
    return (input.fire || repeats) &&
           std::ranges::count_if(world.bodies, &Body::isPlayersBullet) < rules.integer("bullets.most");
}

void fire(World &world, const Rules &rules, double angle, Events &events)
{
    const Body &ship = *world.ship();
    const Vec forward = direction(angle);
    const Vec carried = rules.flag("bullets.inherit") ? ship.velocity : Vec(0, 0);
    const PlacedBody bullet{.kind = Kind::Bullet,
                            .position = ship.position + forward * (rules.figureOf(ship).nose * ship.size),
                            .velocity = carried + forward * rules.number("bullets.speed"),
                            .angle = angle,
                            .spin = rules.number("bullets.spin")};
    Body shot = spawnedBody(bullet, 0, rules);
    Walls(world, rules).keepOnSideOf(ship.position, shot);
    events.push_back({EventType::Fired, world.add(shot)});
    world.player.reloadTicks = toTicks(1 / rules.number("bullets.fireRate"));
}

} // namespace

Vec afterThrust(Vec velocity, Vec forward, const Rules &rules)
{
    // The limit is on the speed, not on each axis, and it never brakes a ship that was placed faster.
    const double limit = std::max(rules.number("ship.topSpeed"), length(velocity));
    const Vec pushed = velocity + forward * (rules.number("ship.thrust") / ticksPerSecond);
    const double speed = length(pushed);
    return speed > limit ? pushed * (limit / speed) : pushed;
}

double steerShip(World &world, const Rules &rules, const Input &input, Events &events)
{
    Body *ship = world.ship();
    world.player.thrusting = ship && input.thrust;
    if (!ship)
        return 0;

    const double turn = turnFor(*ship, rules, input);
    const double angle = normalisedAngle(ship->angle + turn);
    if (input.thrust) {
        ship->velocity = afterThrust(ship->velocity, direction(angle), rules);
        if (!ship->own.shape && !rules.shapes(Role::Thrust).empty())
            ship->shape = rules.shapes(Role::Thrust).front();
    }
    if (triggerPulled(world, rules, input))
        fire(world, rules, angle, events);
    return turn;
}

} // namespace sw
