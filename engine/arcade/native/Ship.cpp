#include "engine/arcade/native/Ship.h"

#include "engine/arcade/native/Guns.h"
#include "engine/arcade/rules/RuleRunner.h"

namespace sw {
namespace {

/// With the mouse this near its centre, in field units, the ship keeps its heading instead of trembling.
constexpr double aimDeadZone = 2;

double turnFor(const Body &ship, const PlayerSettings &settings, const Input &input, bool isDirect)
{
    const double fastest = settings.number("ship.turnRate") / ticksPerSecond;
    if (isDirect && input.aim != Vec(0, 0))
        return turnBetween(ship.angle, heading(input.aim));
    if (!input.facing)
        return fastest * std::clamp(input.turn, -1.0, 1.0);
    const Vec toAim = *input.facing - ship.position;
    const double wanted = length(toAim) > aimDeadZone ? turnBetween(ship.angle, heading(toAim)) : 0;
    return isDirect || settings.flag("ship.mouseAim") ? wanted : std::clamp(wanted, -fastest, fastest);
}

/// The `bullets` settings are for the kind that a player's gun shoots.
bool isOfTheGun(const Body &body, const PlayerSettings &settings)
{
    return body.hasOwner() && body.kind == settings.config.traitsOf(settings.player.start).gun;
}

bool triggerPulled(World &world, std::size_t index, const PlayerSettings &settings, const Input &input)
{
    PlayerState &player = world.players[index];
    player.reloadTicks = std::max(player.reloadTicks - 1, 0);
    const bool repeats = input.holdFire && settings.flag("bullets.autoFire") && player.reloadTicks == 0;
    const std::optional<Kind> gun = settings.config.traitsOf(*world.ship(index)).gun;
    const auto wasFired = [&](const Body &body) {
        return (body.fired || body.spawner == BodyId::None) && body.hasOwner() && body.owner == index &&
               body.kind == gun;
    };
    return (input.fire || repeats) &&
           std::ranges::count_if(world.bodies, wasFired) < static_cast<int>(settings.number("bullets.most"));
}

void fire(Tick &tick, const Body &ship, const PlayerSettings &settings)
{
    const LevelConfig &config = tick.config;
    const Vec forward = direction(ship.angle);
    const Vec carried = settings.flag("bullets.inherit") ? ship.velocity : Vec(0, 0);
    Body shot = shotOf(ship, settings.number("bullets.lifetime"), config);
    shot.position = ship.position + forward * (config.figureOf(ship).nose * ship.size);
    shot.velocity = carried + forward * settings.number("bullets.speed");
    shot.angle = ship.angle;
    if (!shot.has(Property::Spin)) {
        shot.spin = settings.number("bullets.spin");
        shot.own.add(Property::Spin);
    }
    giveToPlayer(shot, ship.owner, tick.world, config);
    tick.events.push_back({EventType::Fired, addFrom(ship.position, shot, tick)});
    tick.world.progress.shots += tick.world.phase == Phase::Playing ? 1 : 0;
    tick.world.players[ship.owner].reloadTicks = toTicks(1 / settings.number("bullets.fireRate"));
}

/// Returns whether it thrusts.
bool turnAndThrust(Tick &tick, Body &ship, const PlayerSettings &settings, const Input &input)
{
    const bool isDirect = settings.controlOf(ship) == Control::Direct;
    const bool moves = isDirect && input.stick != Vec(0, 0);
    const bool canTurn = settings.number("ship.turnRate") > 0 || tick.world.revision < revision::noTurnRateNoTurning;
    ship.turn = canTurn ? turnFor(ship, settings, input, isDirect) : 0;
    if (!moves && !input.thrust)
        return false;
    const Vec way = moves ? input.stick / std::max(length(input.stick), 1.0) : direction(tick.angleOf(ship));
    ship.velocity = afterThrust(ship.velocity, way * (settings.number("ship.thrust") / ticksPerSecond),
                                settings.number("ship.topSpeed"));
    // An engine that rules have cut off shows no flame.
    bool &thrusting = tick.world.players[ship.owner].thrusting;
    thrusting = settings.number("ship.thrust") > 0 || tick.config.number("ship.thrust") == 0;
    if (thrusting && !ship.own.has(Property::Drag) && !settings.flag("ship.dragWhileThrusting"))
        ship.drag = 1;
    return true;
}

} // namespace

void steerShip(Tick &tick, std::size_t player)
{
    World &world = tick.world;
    const Input &input = tick.inputs[player];
    const PlayerSettings settings{tick.config, world.players[player]};
    Body *ship = world.ship(player);
    world.players[player].thrusting = false;
    if (!ship || !ship->has(Property::Control))
        return;

    const std::uint32_t index = world.indexOf(*ship);
    Triggers triggers = input.special && world.revision < revision::specialIsAKey ? bitOf(Trigger::Special) : 0;
    if (settings.controlOf(*ship) != Control::Rules && turnAndThrust(tick, *ship, settings, input))
        triggers |= bitOf(Trigger::Thrust);
    const Traits &traits = tick.config.traitsOf(*ship);
    if (world.players[player].thrusting && !ship->hasOwnShape && traits.role == Role::Ship &&
        !tick.config.shapes(Role::Thrust).empty())
        ship->shape = tick.config.shapes(Role::Thrust).front();
    if (traits.gun && triggerPulled(world, player, settings, input)) {
        fire(tick, tick.asNow(index), settings);
        triggers |= bitOf(Trigger::Fire);
    }
    runRulesOf(tick, {index}, triggers);
}

void giveToPlayer(Body &body, std::size_t player, const World &world, const LevelConfig &config)
{
    const PlayerSettings settings{config, world.players[player]};
    body.owner = static_cast<std::uint8_t>(player);
    body.owned = true;
    const std::optional<double> lifetime = settings.player.setting("bullets.lifetime");
    if (lifetime && isOfTheGun(body, settings)) {
        body.ticksLeft = toTicks(*lifetime);
        body.own.add(Property::Lifetime);
    }
    followPlayer(body, settings);
}

void followPlayer(Body &body, const PlayerSettings &settings)
{
    const PlayerState &player = settings.player;
    const bool isShip = body.id == player.ship && body.id != BodyId::None;
    if (player.settings.empty() || (!isShip && !isOfTheGun(body, settings)))
        return;
    const std::optional<double> size = isShip ? player.setting("ship.size") : player.setting("bullets.size");
    const std::optional<double> drag = isShip ? player.setting("ship.drag") : player.setting("bullets.drag");
    if (size && !body.own.has(Property::Size))
        body.size = *size;
    if (drag && !body.own.has(Property::Drag))
        body.drag = isShip ? settings.config.shipDrag(*drag, length(body.velocity)) : *drag;
}

} // namespace sw
