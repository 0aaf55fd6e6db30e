#include "engine/playtest/Pilot.h"

#include "engine/playtest/Route.h"

#include <utility>

namespace sw {
namespace {

constexpr int headingsTried = 12;
constexpr double cruisingSpeed = 130; ///< Units a second. A faster ship with nothing to flee brakes.
constexpr double hopelessDanger = 3.5;

double steeringTowards(double angle, const Body &ship, const LevelConfig &config)
{
    const double fastest = config.number("ship.turnRate") / ticksPerSecond;
    return fastest > 0 ? std::clamp(turnBetween(ship.angle, angle) / fastest, -1.0, 1.0) : 0;
}

/// `line` is the unit vector along which the pilot believes that it aims.
bool isOnTarget(const Shot &shot, Vec line, double radius)
{
    const double leeway = 0.7 * radius;
    // The first test only spares most of the arctangents.
    return std::abs(cross(line, shot.meeting)) <= leeway &&
           std::abs(turnBetween(heading(line), shot.angle())) * radiansPerDegree * length(shot.meeting) <= leeway;
}

} // namespace

// The seed is mixed, so that a pilot and a world with the same seed do not draw the same numbers.
Pilot::Pilot(Skill skill, std::uint64_t seed, std::size_t player)
    : m_skill(skillTable[static_cast<std::size_t>(skill)]), m_player(player), m_random(Random(seed).next() + player)
{
}

Input Pilot::decide(const World &world, const LevelConfig &config)
{
    const Body *ship = world.ship(m_player);
    const bool glancing = world.tick % m_skill.reactionTicks == 0;
    if (glancing) {
        std::swap(m_known, m_latest);
        m_latest.take(world, config, ship ? *ship : world.players[m_player].start, m_skill.attention);
        for (Sighting &thing : m_latest.things) {
            const double error = m_random.within(m_skill.aimError);
            thing.velocity = Rotation::of(2 * error)(thing.velocity);
        }
    }
    Input input;
    if (!ship || world.phase != Phase::Playing) {
        m_manoeuvre = {};
        return input;
    }

    m_expected.extrapolate(m_known, world.tick, config.field(), ship->position);
    std::erase_if(m_awaited, [&](const auto &entry) { return entry.second <= world.tick; });
    if (glancing)
        plan(world, *ship, config);
    else if (m_target == BodyId::None)
        chooseTarget(world, *ship, config);

    if (m_manoeuvre.burn > 0)
        fly(*ship, config, input);
    shoot(world, *ship, config, input);
    input.hyperspace = glancing && m_cornered;
    return input;
}

bool Pilot::wasShotAt(BodyId id) const
{
    return std::ranges::any_of(m_awaited, [id](const auto &entry) { return entry.first == id; });
}

void Pilot::chooseTarget(const World &world, const Body &ship, const LevelConfig &config)
{
    const double radius = config.poseOf(ship).radius();
    const BodyId previous = m_target;
    m_target = BodyId::None;
    double leastCost = infinity; // In seconds.
    for (const Sighting &thing : m_expected.things) {
        const auto shot = thing.canBeShot() && !wasShotAt(thing.id) ? shotAt(thing, ship, config) : std::nullopt;
        if (!shot)
            continue;
        const double urgency = std::max(3 - secondsToImpact(thing, ship, 1.5 * radius), 0.0);
        const double preference = (thing.type == Sighting::Type::Saucer ? 1 : 0) + (thing.id == previous ? 0.1 : 0);
        if (shot->seconds - urgency - preference >= leastCost)
            continue;
        const double turning =
            std::abs(turnBetween(ship.angle, shot->angle())) / std::max(config.number("ship.turnRate"), 1.0);
        const double cost = turning + shot->seconds - urgency - preference;
        if (cost < leastCost && !isWalledOff(*shot, m_expected.things, ship, world, config)) {
            leastCost = cost;
            m_target = thing.id;
        }
    }
}

/// Where to go when there is nothing to shoot from here.
std::optional<Vec> Pilot::destination(const World &world, const Body &ship, const LevelConfig &config) const
{
    if (m_target != BodyId::None)
        return {};
    // Near a classic edge, rocks come in unseen.
    const Field field = config.field();
    if (config.level().spawn && field.wrap == Wrap::Classic &&
        !Box{-field.extent * 0.36, field.extent * 0.36}.contains(ship.position))
        return -ship.position;
    const auto prey = std::ranges::min_element(m_expected.things, {}, [](const Sighting &thing) {
        return std::pair(!thing.canBeShot(), thing.id); // The oldest, so that it keeps to one.
    });
    if (!m_awaited.empty() || prey == m_expected.things.end() || !prey->canBeShot())
        return {};
    return waypointTowards(ship.position + prey->position, ship, world, config) - ship.position;
}

void Pilot::plan(const World &world, const Body &ship, const LevelConfig &config)
{
    chooseTarget(world, ship, config);
    const std::optional<Vec> goal = destination(world, ship, config);
    const bool safe = world.players[m_player].godTicks > ticksPerSecond;
    const std::span<const Sighting> things = safe ? std::span<const Sighting>() : m_expected.things;
    const Manoeuvre coast{ship.angle, 0};
    const Outcome coasting = foresee(coast, things, ship, config);
    const Manoeuvre underWay = std::exchange(m_manoeuvre, coast);
    m_cornered = false;
    if (coasting.danger < m_skill.nerve && !goal && coasting.endSpeed < cruisingSpeed)
        return;

    const auto cost = [&goal](const Outcome &outcome) {
        return outcome.danger + std::max(outcome.endSpeed / cruisingSpeed - 0.7, 0.0) * 0.5 +
               (goal ? length(*goal - outcome.end) / 300 : 0);
    };
    double leastCost = cost(coasting) - 0.05;
    double danger = coasting.danger;
    const auto consider = [&](const Manoeuvre &manoeuvre, double bias) {
        const Outcome outcome = foresee(manoeuvre, things, ship, config);
        if (cost(outcome) + bias < leastCost) {
            leastCost = cost(outcome) + bias;
            danger = outcome.danger;
            m_manoeuvre = manoeuvre;
        }
    };
    if (underWay.burn > 0)
        consider(underWay, -0.05);
    for (int i = 0; i < headingsTried; ++i) {
        for (const double burn : {0.15, 0.45})
            consider({ship.angle + 360.0 * i / headingsTried, burn}, 0);
    }
    const double radius = config.poseOf(ship).radius();
    m_cornered = danger > hopelessDanger && std::ranges::any_of(things, [&](const Sighting &thing) {
                     return !wasShotAt(thing.id) && secondsToImpact(thing, ship, radius * 0.7) < 0.15;
                 });
}

void Pilot::fly(const Body &ship, const LevelConfig &config, Input &input)
{
    input.turn = steeringTowards(m_manoeuvre.angle, ship, config);
    input.thrust = std::abs(turnBetween(ship.angle, m_manoeuvre.angle)) < 12;
    if (input.thrust)
        m_manoeuvre.burn -= toSeconds(1);
}

void Pilot::shoot(const World &world, const Body &ship, const LevelConfig &config, Input &input)
{
    const bool flying = input.thrust || m_manoeuvre.burn > 0;
    const auto target = std::ranges::find(m_expected.things, m_target, &Sighting::id);
    const auto aimed = target == m_expected.things.end() ? std::nullopt : shotAt(*target, ship, config);
    if (!aimed)
        m_target = BodyId::None;
    else if (!flying)
        input.turn = steeringTowards(aimed->angle() + m_aimError, ship, config);
    if (m_expected.tick - m_lastShot < m_skill.ticksBetweenShots)
        return;

    // It fires at whatever crosses its nose, also in the middle of a turn.
    const double nose = ship.angle + input.turn * config.number("ship.turnRate") / ticksPerSecond;
    const Vec line = direction(nose - m_aimError);
    for (const Sighting &thing : m_expected.things) {
        const auto shot = thing.canBeShot() && !wasShotAt(thing.id) ? shotAt(thing, ship, config) : std::nullopt;
        if (!shot || !isOnTarget(*shot, line, thing.radius) ||
            isWalledOff(*shot, m_expected.things, ship, world, config))
            continue;
        input.fire = true;
        m_lastShot = m_expected.tick;
        m_awaited.emplace_back(thing.id, m_lastShot + toTicks(shot->seconds) + std::int64_t{2} * m_skill.reactionTicks);
        m_aimError = m_random.within(m_skill.aimError);
        if (thing.id == m_target)
            m_target = BodyId::None;
        return;
    }
}

} // namespace sw
