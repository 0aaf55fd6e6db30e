#include "engine/arcade/Lives.h"

#include "engine/arcade/Clearance.h"
#include "engine/arcade/Destruction.h"
#include "engine/arcade/Placement.h"
#include "engine/arcade/contacts/Collision.h"
#include "engine/arcade/contacts/Pairs.h"
#include "engine/arcade/rules/Attachments.h"
#include "engine/arcade/rules/Counters.h"
#include "engine/arcade/rules/Timers.h"
#include "engine/math/HeapSort.h"

namespace sw {
namespace {

constexpr int mostLives = 9'999;

/// The share of the hyperspace risk that applies among this many rocks, from 0 to 1.
double shareOfHyperspaceRisk(int rocks, SaferAmong saferAmong)
{
    if (saferAmong == SaferAmong::FewRocks)
        return std::min(rocks / 20.0, 1.0);
    // As in the arcade cabinet: an eighth for every two rocks short of 19.
    return std::clamp(std::ceil((19 - rocks) / 2.0) / 8, 0.0, 1.0);
}

/// Whether a body is a foe that is too slow to get clear of a new ship before god mode ends.
bool lingers(const Body &body, const LevelConfig &config)
{
    return body.isFoe() && length(body.velocity) * config.number("respawn.godMode") <= config.reachOf(body);
}

bool isAnObstacle(const Body &body)
{
    return body.active.hasAnyOf({Property::Indestructible, Property::Solid});
}

/// Whether a lingering foe is at the place where a new ship would appear.
bool isCovered(const Body &ship, const World &world, const LevelConfig &config)
{
    NarrowPhase tests;
    const auto covers = [&](const Body &body) {
        if (!lingers(body, config))
            return false;
        return world.revision < revision::shipsStartInPlace ||
               (canHit(ship, body, false) && areTouching(ship, body, config, tests));
    };
    return clearance(world, config, ship.position, config.reachOf(ship), covers) < config.reachOf(ship);
}

Body atRest(Body ship)
{
    ship.velocity = ship.travel = {0, 0};
    ship.turn = 0;
    ship.age = 0;
    ship.own.set(Property::Lifetime, ship.ticksLeft || ship.own.has(Property::Lifetime));
    return ship;
}

void respawn(Tick &tick, std::size_t index)
{
    World &world = tick.world;
    const LevelConfig &config = tick.config;
    const PlayerState &player = world.players[index];
    const int waited = player.awayTicks - config.ticks("respawn.delay");
    if (waited < 0)
        return;

    Body ship = player.start;
    if (!config.kindOf(ship).exists)
        ship.kind = usualKind::player; // The ship's own kind was deleted during the game.
    followEdit(ship, config);
    if (config.choice<RespawnPlace>("respawn.place") == RespawnPlace::WhereHit) {
        ship.position = player.lastSeen.position;
        ship.angle = player.lastSeen.angle;
    }
    const double wanted = config.number("respawn.clearRadius");
    // Scenery never moves away, so the ship does not wait for it.
    const auto crowds = [&world](const Body &body) {
        return body.isFoe() && (world.revision < revision::shipsStartInPlace || !body.isScenery());
    };
    const bool crowded = wanted > 0 && clearance(world, config, ship.position, wanted, crowds) < wanted;
    if (crowded && waited < config.ticks("respawn.patience"))
        return;

    if (crowded || isCovered(ship, world, config)) {
        const Vec place = ship.position;
        ship.position = clearSpot(world, config, place, std::max(wanted, 3 * config.reachOf(ship)));
        tick.barriers.keepOnSide(place, ship, tick.now);
    }
    resetCounters(world, config.kinds(), index, Reset::Life);
    launchShip(world, atRest(ship), config.ticks("respawn.godMode"));
    tick.events.push_back({EventType::ShipArrived, *world.ship(index)});
}

/// Puts a ship back from hyperspace with the same id as before, and with all that is attached to it.
void unstow(Tick &tick, const Body &ship)
{
    World &world = tick.world;
    PlayerState &player = world.players[ship.owner];
    world.bodies.push_back(ship);
    world.bodies.insert(world.bodies.end(), player.stowed.begin(), player.stowed.end());
    heapSort(world.bodies, &Body::id);
    player.stowed.clear();
    player.ship = ship.id;
    player.state = ShipState::Flying;
    placeAttached(world, tick.config.field());
    tick.noteNewIndices();
}

void leaveHyperspace(Tick &tick, std::size_t index)
{
    World &world = tick.world;
    const LevelConfig &config = tick.config;
    if (world.players[index].awayTicks < config.ticks("hyperspace.duration"))
        return;
    Body ship = world.players[index].lastSeen;
    const Vec room = config.field().extent * 0.45;
    ship.position.x = world.random.within(room.x);
    ship.position.y = world.random.within(room.y);
    // Never arrive inside a wall. That would add to the risk that the setting states.
    const double reach = config.reachOf(ship);
    if (clearance(world, config, ship.position, reach, isAnObstacle) < reach)
        ship.position = clearSpot(world, config, ship.position, 3 * reach);

    const double risk =
        config.number("hyperspace.risk") / 100 *
        shareOfHyperspaceRisk(world.breakableRocks(), config.choice<SaferAmong>("hyperspace.saferAmong"));
    const bool explodes = world.random.chance(risk);
    if (explodes && world.phase == Phase::Playing && !ship.has(Property::Indestructible)) {
        ship.velocity = {0, 0};
        unstow(tick, ship);
        doom(tick, {world.indexOf(*world.ship(index))});
        destroyTheDoomed(tick);
        eraseTheGone(tick);
        return;
    }
    const bool isKnownByItsId = config.kinds().triggers() != 0 || !world.players[index].stowed.empty();
    if (world.revision >= revision::shipKeepsItsId || isKnownByItsId)
        unstow(tick, atRest(ship));
    else
        launchShip(world, atRest(ship), 0);
    world.followed = {}; // The project may have been edited while the ship was away.
    tick.events.push_back({EventType::ShipArrived, *world.ship(index)});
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

void endIfAllAreOut(Tick &tick)
{
    if (!std::ranges::all_of(tick.world.players, &PlayerState::isOut))
        return;
    tick.world.phase = Phase::GameOver;
    tick.events.push_back({EventType::GameOver});
}

} // namespace

void launchShip(World &world, const Body &ship, int godTicks)
{
    PlayerState &player = world.players[ship.owner];
    player.ship = world.add(ship).id;
    player.state = ShipState::Flying;
    player.godTicks = godTicks;
}

void loseLife(Tick &tick, const Body &ship)
{
    PlayerState &player = tick.world.players[ship.owner];
    depart(player, ship, ShipState::Lost);
    resetSettings(tick.world, ship.owner);
    if (tick.world.phase != Phase::Playing)
        return;
    tick.events.push_back({EventType::LifeLost, ship});
    player.lives = std::max(player.lives - 1, 0);
    endIfAllAreOut(tick);
}

void setLives(Tick &tick, std::size_t player, double lives)
{
    World &world = tick.world;
    PlayerState &state = world.players[player];
    const bool canBeOut = world.phase == Phase::Playing || state.isOut();
    const int before = state.lives;
    state.lives = static_cast<int>(std::clamp(std::round(lives), canBeOut ? 0.0 : 1.0, double{mostLives}));
    if (world.phase != Phase::Playing)
        return;
    const Body *ship = world.ship(player);
    if (state.isOut() && ship)
        remove(tick, world.indexOf(*ship));
    else if (state.isOut())
        endIfAllAreOut(tick);
    else if (ship && state.lives < before)
        tick.events.push_back({EventType::LifeTaken, *ship});
}

void enterHyperspace(Tick &tick, std::size_t player)
{
    World &world = tick.world;
    Body *ship = world.ship(player);
    if (!ship || ship->has(Property::Fixed) || !tick.config.flag("hyperspace.enabled") ||
        PlayerSettings{tick.config, world.players[player]}.controlOf(*ship) == Control::Rules)
        return;
    tick.events.push_back({EventType::ShipLeft, *ship});
    depart(world.players[player], *ship, ShipState::InHyperspace);
    markGone(tick, *ship);
    for (Body &body : world.bodies) {
        if (body.root == ship->id && !body.gone) {
            world.players[player].stowed.push_back(body);
            markGone(tick, body);
        }
    }
}

void tendShip(Tick &tick, std::size_t player)
{
    PlayerState &state = tick.world.players[player];
    // The loser of a duel's round stays away until the next round, so that the players can see who won.
    const bool waits = tick.world.phase == Phase::GameOver || (tick.world.isWon() && isVersus(tick.world, tick.config));
    if (state.state == ShipState::Flying) {
        if (const Body *ship = state.godTicks == 1 ? tick.world.ship(player) : nullptr)
            tick.events.push_back({EventType::GodModeEnded, *ship});
        state.godTicks = std::max(state.godTicks - 1, 0);
    } else if (!state.isOut() && !waits) {
        if (state.state == ShipState::Lost)
            respawn(tick, player);
        else
            leaveHyperspace(tick, player);
        ++state.awayTicks;
    }
}

void award(Tick &tick, std::size_t player, std::int64_t points)
{
    PlayerState &state = tick.world.players[player];
    const std::int64_t best = state.score + state.scoreLost;
    state.score = std::max<std::int64_t>(state.score + points, 0);
    state.scoreLost = std::max<std::int64_t>(best - state.score, 0);
    const int every = tick.config.integer("game.extraLifeEvery");
    const std::int64_t earned = every > 0 ? state.score / every - best / every : 0;
    if (earned > 0) {
        state.lives = static_cast<int>(std::min<std::int64_t>(state.lives + earned, mostLives));
        tick.events.push_back({EventType::ExtraLife});
    }
}

void followLivesSetting(World &world, const LevelConfig &config)
{
    for (PlayerState &player : world.players) {
        if (world.isFinished() || (player.isOut() && player.livesGranted > 0))
            continue;
        // Record only the lives that were really taken away. Otherwise lowering the setting and raising it again would
        // give free lives.
        const int change = std::max(config.integer("game.lives") - player.livesGranted, 1 - player.lives);
        player.lives += change;
        player.livesGranted += change;
    }
}

} // namespace sw
