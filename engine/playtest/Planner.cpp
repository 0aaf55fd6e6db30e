#include "engine/playtest/Planner.h"

namespace sw {
namespace {

/// Bodies times ticks, for one choice. In a crowd it so looks less far, at fewer plans, and at last not at all.
constexpr std::int64_t mostWork = 30'000;
constexpr std::int64_t leastPlans = 4;

/// It imagines its ship this much larger, to allow for its own errors.
constexpr double caution = 1.3;

constexpr double losingAShip = 1000;
constexpr double beingHurt = 300;
constexpr double headingForAWall = 100;

/// The special key may cost something, so it is pressed only for a gain of at least this.
constexpr double worthASpecial = 5;

double progressIn(const World &world, const Motives &motives, std::size_t player)
{
    double sum = world.isWon() ? losingAShip : 0;
    for (const Body &body : world.bodies)
        sum -= motives.toShoot(body) * (0.5 + 0.5 * body.health / body.fullHealth);
    for (std::size_t i = 0; i < std::min(world.counters.size(), motives.counters.size()); ++i)
        sum += motives.counters[i] * std::max(world.counters[i].values[0], world.counters[i].values[player]) / 10;
    return sum + motives.score * static_cast<double>(world.players[player].score) / 500;
}

} // namespace

Planner::Planner(Skill skill, std::uint64_t seed, std::size_t player)
    : m_skill(skillTable[static_cast<std::size_t>(skill)]),
      m_player(player),
      m_random(Random(seed).next() + player),
      m_navigator(player),
      m_hands{m_skill.ticksBetweenShots}
{
}

Input Planner::decide(const World &world, const GameConfig &gameConfig)
{
    const Body *ship = world.ship(m_player);
    if (!ship || world.phase != Phase::Playing) {
        m_plan = m_next = {};
        return {};
    }
    // Two pilots think in different ticks, which evens out the frames.
    if ((world.tick + static_cast<std::int64_t>(m_player) * m_skill.reactionTicks / 2) % m_skill.reactionTicks == 0) {
        m_plan = m_next;
        m_hands.error = m_random.within(m_skill.aimError);
        m_next = choosePlan(world, gameConfig);
    }
    return m_hands.follow(m_plan, *ship, {gameConfig.forLevel(world.progress.level), world.players[m_player]},
                          world.tick);
}

void Planner::imagine(const World &world, bool isCautious)
{
    m_start = world;
    m_start.random = Random(m_random.next());
    m_startingHands = m_hands;
    m_startingHands.error = 0;
    Body &ship = *m_start.ship(m_player);
    ship.own.add(Property::Size);
    ship.size *= isCautious ? caution : 1;
}

Planner::Outcome Planner::foresee(const Plan &plan, const GameConfig &gameConfig, int ticks)
{
    m_copy = m_start;
    m_copysHands = m_startingHands;
    const LevelConfig &config = gameConfig.forLevel(m_copy.progress.level);
    Outcome outcome;
    for (int tick = 0; tick < ticks && m_copy.phase == Phase::Playing; ++tick) {
        const Body *ship = m_copy.ship(m_player);
        if (!ship)
            break;
        const BodyId id = ship->id;
        Inputs inputs;
        inputs[m_player] = m_copysHands.follow(plan, *ship, {config, m_copy.players[m_player]}, m_copy.tick);
        // What comes later is less sure, and leaves more time to think again.
        const double weight = 1 - 0.5 * tick / ticks;
        for (const Event &event : step(m_copy, gameConfig, inputs, m_workspace)) {
            const bool isLost =
                event.type == EventType::GameOver || (event.type == EventType::LifeLost && event.body.id == id);
            if (isLost || (event.type == EventType::Hurt && event.body.id == id))
                outcome.harm = std::max(outcome.harm, weight * (isLost ? losingAShip : beingHurt));
            if (event.type == EventType::Hit && (event.body.id == id || event.other.id == id))
                outcome.culprit = event.body.id == id ? event.other.id : event.body.id;
        }
    }
    judgeEnd(outcome, plan, config);
    return outcome;
}

void Planner::judgeEnd(Outcome &outcome, const Plan &plan, const LevelConfig &config) const
{
    outcome.gain = progressIn(m_copy, m_navigator.motives(), m_player);
    const Body *ship = m_copy.ship(m_player);
    if (!ship || m_copy.phase != Phase::Playing)
        return;
    outcome.room = 200;
    for (const Body &body : m_copy.bodies) {
        if (body.isFoe() && !body.has(Property::Fixed))
            outcome.room = std::min(outcome.room, length(config.field().offset(ship->position + ship->velocity * 0.3,
                                                                               body.position + body.velocity * 0.3)) -
                                                      body.size);
    }
    // A course keeps off the walls by itself. Any other plan must leave room to turn round and stop.
    if (plan.course && plan.course->points.size() > 1 && plan.burnUntil == 0)
        return;
    const PlayerSettings settings{config, m_copy.players[m_player]};
    const double turning = settings.steersDirectly() ? 0
                                                     : std::abs(turnBetween(ship->angle, heading(-ship->velocity))) /
                                                           std::max(settings.number("ship.turnRate"), 30.0);
    const double braking =
        length(ship->velocity) / 2 / std::max(settings.number("ship.thrust") - length(plan.pull), 20.0);
    if (!m_navigator.map().isRoomy({ship->position, ship->position + ship->velocity * (turning + braking)}, 0))
        outcome.harm += headingForAWall;
}

std::vector<Plan> Planner::escapesFrom(const Plan &wish, BodyId culprit, const LevelConfig &config)
{
    const Body &ship = *m_start.ship(m_player);
    const PlayerSettings settings{config, m_start.players[m_player]};
    Plan still{.course = Navigator::halt(ship.position + ship.velocity * 0.5), .mark = wish.mark, .pull = wish.pull};
    std::vector<Plan> plans;
    if (m_plan.burnUntil > 0)
        plans.push_back(m_plan);
    if (const Body *foe = m_start.find(culprit); foe && m_navigator.motives().toShoot(*foe) > 0) {
        plans.push_back({.mark = Mark(*foe, m_start, config), .pull = wish.pull});
        still.mark = plans.back().mark;
    }
    if (wish.course && wish.course->points.size() > 1)
        plans.emplace_back(wish).pace = 0.5;
    plans.push_back(still);

    // Near its nose first, since a turn takes time.
    const double side = m_random.sign();
    const double jitter = m_random.within(20);
    for (const double turn : {0, 60, -60, 120, -120, 180}) {
        const double turning =
            settings.steersDirectly() ? 0 : std::abs(turn) / std::max(settings.number("ship.turnRate"), 30.0);
        Plan &dodge = plans.emplace_back(still);
        dodge.burnAngle = ship.angle + side * turn + jitter;
        dodge.burnUntil = m_start.tick + toTicks(turning + m_random.between(0.25, 0.6));
        dodge.course = length(wish.pull) > 10 ? still.course : nullptr;
    }
    if (config.uses().has(GameKey::Special) && !m_plan.special)
        plans.emplace_back(wish).special = true;
    else if (config.uses().has(GameKey::Special))
        plans.emplace(plans.begin(), wish)->special = true;
    return plans;
}

Plan Planner::choosePlan(const World &world, const GameConfig &gameConfig)
{
    const LevelConfig &config = gameConfig.forLevel(world.progress.level);
    const Plan wish = m_navigator.propose(world, config, *world.ship(m_player));

    const std::int64_t ticksToSpend = mostWork / std::ssize(world.bodies);
    const auto ticks = static_cast<int>(std::min<std::int64_t>(m_skill.foresightTicks, ticksToSpend / leastPlans));
    if (ticks < m_skill.reactionTicks)
        return wish;

    // What it does until the next glance is settled, so all plans start from the end of that.
    for (const bool isCautious : {true, false}) {
        imagine(world, isCautious);
        if (foresee(m_plan, gameConfig, m_skill.reactionTicks).harm < beingHurt / 2)
            break;
    }
    if (!m_copy.ship(m_player) || m_copy.phase != Phase::Playing)
        return wish;
    std::swap(m_start, m_copy);
    m_startingHands = m_copysHands;

    Plan best = wish;
    const Outcome hoped = foresee(wish, gameConfig, ticks);
    if (hoped.harm == 0) {
        best.special = true;
        const bool isTried = config.uses().has(GameKey::Special) && !wish.special && ++m_calmGlances % 3 == 0;
        const Outcome pressed = isTried ? foresee(best, gameConfig, ticks) : hoped;
        return pressed.harm == 0 && pressed.gain >= hoped.gain + worthASpecial ? best : wish;
    }
    const auto costOf = [](const Outcome &outcome) { return outcome.harm - outcome.room / 10; };
    Outcome least = hoped;
    std::vector<Plan> escapes = escapesFrom(wish, hoped.culprit, config);
    escapes.resize(std::min(escapes.size(), static_cast<std::size_t>(ticksToSpend / ticks - 1)));
    for (const Plan &plan : escapes) {
        const Outcome outcome = foresee(plan, gameConfig, ticks);
        if (costOf(outcome) < costOf(least)) {
            least = outcome;
            best = plan;
        }
        if (least.harm == 0 && least.room > 40)
            break;
    }
    best.hyperspace = least.harm > 0.9 * losingAShip && config.flag("hyperspace.enabled");
    return best;
}

} // namespace sw
