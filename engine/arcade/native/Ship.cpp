#include "engine/arcade/native/Ship.h"

#include "engine/arcade/Placement.h"
#include "engine/arcade/rules/RuleRunner.h"

namespace sw {
namespace {

/// With the mouse this near its centre, in field units, the ship keeps its heading instead of trembling.
constexpr double aimDeadZone = 2;

double turnFor(const Body &ship, const PlayerSettings &settings, const Input &input, bool isDirect)
{
    const double fastest = settings.number("ship.turnRate") / ticksPerSecond;
    if (isDirect && input.face != Vec(0, 0))
        return turnBetween(ship.angle, heading(input.face));
    if (!input.aim)
        return fastest * std::clamp(input.turn, -1.0, 1.0);
    const Vec toAim = *input.aim - ship.position;
    const double wanted = length(toAim) > aimDeadZone ? turnBetween(ship.angle, heading(toAim)) : 0;
    return isDirect || settings.flag("ship.mouseAim") ? wanted : std::clamp(wanted, -fastest, fastest);
}

bool triggerPulled(World &world, std::size_t index, const PlayerSettings &settings, const Input &input)
{
    PlayerState &player = world.players[index];
    player.reloadTicks = std::max(player.reloadTicks - 1, 0);
    const bool repeats = input.holdFire && settings.flag("bullets.autoFire") && player.reloadTicks == 0;
    const auto wasFired = [index](const Body &body) {
        return body.isPlayersBullet() && body.owner == index && body.spawner == BodyId::None;
    };
    return (input.fire || repeats) &&
           std::ranges::count_if(world.bodies, wasFired) < static_cast<int>(settings.number("bullets.most"));
}

void fire(Tick &tick, const Body &ship, const PlayerSettings &settings)
{
    const LevelConfig &config = tick.config;
    const Vec forward = direction(ship.angle);
    const Vec carried = settings.flag("bullets.inherit") ? ship.velocity : Vec(0, 0);
    const PlacedBody bullet{.kind = Kind::Bullet,
                            .position = ship.position + forward * (config.figureOf(ship).nose * ship.size),
                            .velocity = carried + forward * settings.number("bullets.speed"),
                            .angle = ship.angle,
                            .spin = settings.number("bullets.spin")};
    Body shot = spawnedBody(bullet, 0, config);
    giveToPlayer(shot, ship.owner, tick.world, config);
    Walls(tick.world, config).keepOnSideOf(ship.position, shot);
    tick.events.push_back({EventType::Fired, tick.world.add(shot)});
    tick.world.progress.shots += tick.world.phase == Phase::Playing ? 1 : 0;
    tick.world.players[ship.owner].reloadTicks = toTicks(1 / settings.number("bullets.fireRate"));
}

} // namespace

void steerShip(Tick &tick, std::size_t player)
{
    World &world = tick.world;
    const Input &input = tick.inputs[player];
    const PlayerSettings settings{tick.config, world.players[player]};
    const bool isDirect = settings.steersDirectly();
    const bool moves = isDirect && input.move != Vec(0, 0);
    Body *ship = world.ship(player);
    world.players[player].thrusting = false;
    if (!ship)
        return;

    const std::uint32_t index = world.indexOf(*ship);
    Triggers triggers = input.special ? bitOf(Trigger::Special) : 0;
    ship->turn = turnFor(*ship, settings, input, isDirect);
    if (moves || input.thrust) {
        const Vec way = moves ? input.move / std::max(length(input.move), 1.0) : direction(tick.asNow(index).angle);
        ship->velocity = afterThrust(ship->velocity, way * (settings.number("ship.thrust") / ticksPerSecond),
                                     settings.number("ship.topSpeed"));
        triggers |= bitOf(Trigger::Thrust);
        // An engine that rules have cut off shows no flame.
        world.players[player].thrusting = settings.number("ship.thrust") > 0 || tick.config.number("ship.thrust") == 0;
    }
    if (world.players[player].thrusting && !ship->own.drag && !settings.flag("ship.dragWhileThrusting"))
        ship->drag = 1;
    if (world.players[player].thrusting && !ship->own.shape && !tick.config.shapes(Role::Thrust).empty())
        ship->shape = tick.config.shapes(Role::Thrust).front();
    if (triggerPulled(world, player, settings, input)) {
        fire(tick, tick.asNow(index), settings);
        triggers |= bitOf(Trigger::Fire);
    }
    runRulesOf(tick, {index}, triggers);
}

void giveToPlayer(Body &body, std::size_t player, const World &world, const LevelConfig &config)
{
    const PlayerSettings settings{config, world.players[player]};
    body.owner = static_cast<std::uint8_t>(player);
    if (body.isPlayersBullet())
        body.ticksLeft = toTicks(settings.number("bullets.lifetime"));
    followPlayer(body, settings);
}

void followPlayer(Body &body, const PlayerSettings &settings)
{
    const bool isShip = body.id == settings.player.ship && body.kind == Kind::Ship;
    if (settings.player.settings.empty() || (!isShip && !body.isPlayersBullet()))
        return;
    if (!body.own.size)
        body.size = isShip ? settings.number("ship.size") : settings.number("bullets.size");
    if (!body.own.drag)
        body.drag = isShip ? settings.config.shipDrag(settings.number("ship.drag"), length(body.velocity))
                           : settings.number("bullets.drag");
}

} // namespace sw
