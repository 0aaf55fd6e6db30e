#include "engine/playtest/pilot/Foresight.h"

#include <numeric>

namespace sw {
namespace {

constexpr int ticksBetweenSamples = 4;

/// In a crowd the pilot looks less far ahead, so that it can still compare this many plans.
constexpr std::int64_t fewestPlans = 4;

/// A thorough look leaves far bodies out only in a larger crowd than this.
constexpr std::size_t aCrowd = 150;

// In field units.
constexpr double nearScenery = 120;
constexpr double safeGap = 12;
constexpr double enoughRoom = 120;

// What things cost, in the units of `worth`.
constexpr double aCloseCall = 40;
constexpr double aUnitTooClose = 4;
constexpr double headingForAWall = 100;
constexpr double aUnitOfWay = 0.05;
constexpr double aUnitOfRoom = 0.1;
constexpr double aUnitOfStaleness = 45;
constexpr double mostGain = 200;

/// Harm is assumed to have become unavoidable this many samples before it came.
constexpr std::size_t doomedSamples = 15;

/// The progress at the plan's end counts most. The mean progress on the way is added as a reason to hurry.
double worthOf(const std::vector<double> &progress)
{
    return progress.back() +
           0.5 * std::accumulate(progress.begin(), progress.end(), 0.0) / static_cast<double>(progress.size());
}

} // namespace

Foresight::Foresight(const Setting &setting, const Plan &plan, const Hands &hands, Navigator &navigator,
                     Simulator &simulator, Memory &memory)
    : m_setting(setting), m_hands(hands), m_navigator(navigator), m_simulator(simulator), m_memory(memory)
{
    imagine(plan);
    World &world = memory.start;
    m_hands.imagine(Timing::OnTime);
    const std::int64_t lastWork = simulator.work() + mostWorkAtAGlance / fewestPlans;
    for (int tick = 0; tick < setting.skill.reactionTicks && canAct() && simulator.work() < lastWork; ++tick)
        simulator.step(world, m_hands.follow(plan, start(), m_outlook.handling));
    const std::int64_t affordable = mostWorkAtAGlance / fewestPlans / Simulator::workOfATick(world);
    int wanted = setting.isThorough ? setting.skill.planningTicks : lookoutTicksOf(setting.skill, m_outlook);
    // With no target to approach, only a gain can guide the pilot, and a gain may take long to show.
    if (setting.visits && m_navigator.target().type == Target::Type::None)
        wanted += static_cast<int>(wanted * setting.visits->weight());
    m_end = world.tick + std::min<std::int64_t>(wanted, affordable);
    m_costOfStaying = canAct() ? costOfThePlace(start()) : 0;
}

/// Copies the bodies that can matter, with the motion that the pilot judges them to have.
void Foresight::imagine(const Plan &plan)
{
    const Scene &scene = m_outlook.scene;
    const double seconds = toSeconds(m_setting.skill.reactionTicks + lookoutTicksOf(m_setting.skill, m_outlook));
    const double reach = nearScenery + length(scene.ship.velocity) * seconds;
    const bool keepsAll = m_setting.isThorough && scene.world.bodies.size() < aCrowd;
    m_simulator.copy(scene.world, m_memory.start, [&](const Body &body) {
        if (keepsAll || std::ranges::count(m_setting.threats, body.id, &Threat::body) > 0 ||
            body.id == m_navigator.target().body || body.has(Property::Strength))
            return true;
        if (!plan.moves.empty() && std::ranges::count(plan.moves.back().marks, body.id) > 0)
            return true;
        if (!body.has(Property::Fixed) && m_outlook.motives.isDangerous(body, scene))
            return false;
        // A quick look leaves out the harmless parts of other bodies. It also leaves out the ship's shots, unless they
        // may break a rock into pieces that fly at the ship.
        const bool isAHarmlessPart = body.isAttached() && !body.has(Property::Solid) && body.root != scene.ship.id;
        const bool isLeaving = body.has(Property::Shot) && !scene.world.inUse.has(Property::Splits) &&
                               dot(scene.wayTo(body.position), body.velocity) > 0;
        if ((isAHarmlessPart || isLeaving) && !m_setting.isThorough)
            return false;
        return length(scene.wayTo(body.position)) < scene.radiusOf(body) + (m_setting.isThorough ? 3 : 1) * reach;
    });
    for (Body &body : m_memory.start.bodies) {
        // The armour round a fixed foe may have been left out. So the pilot must not count on a shot to end that foe.
        if (!keepsAll && body.has(Property::Fixed) && body.isFoe() && !scene.world.attachments.empty())
            body.health = body.fullHealth = limits::value;
        if (body.isFree() && body.id != scene.ship.id && body.velocity != Vec(0, 0) && body.spawner != scene.ship.id)
            body.velocity = Rotation::of(m_simulator.random.within(m_setting.skill.aimError / 4))(body.velocity);
    }
}

void Foresight::noteCulprit(Outcome &outcome, const Events &events) const
{
    const BodyId ship = m_outlook.scene.ship.id;
    for (const Event &event : events) {
        const bool isAContact = event.type == EventType::Hit || event.type == EventType::Touched;
        if (isAContact && (event.body.id == ship || event.other.id == ship))
            outcome.culprit = event.body.id == ship ? event.other.id : event.body.id;
    }
}

double Foresight::gapToThreats(const Scene &scene, double secondsAhead) const
{
    double gap = infinity;
    for (const Threat &threat : m_setting.threats) {
        const Body *body = scene.world.find(threat.body);
        if (!body || scene.radiusOf(*body) > largestRoundBody)
            continue;
        const Vec way = scene.wayTo(body->position) + (body->velocity - scene.ship.velocity) * secondsAhead;
        // Few outlines fill their bounding circles, so the radii are cut a little.
        gap = std::min(gap, length(way) - 0.9 * (scene.radiusOf(*body) + scene.radiusOf(scene.ship)));
    }
    return gap;
}

double Foresight::costOfThePlace(const Scene &scene)
{
    if (!m_setting.isThorough)
        return 0;
    const double way = aUnitOfWay * m_navigator.remoteness(scene);
    if (!m_setting.visits)
        return way;
    m_setting.visits->note(scene.ship.position);
    return way + aUnitOfStaleness * m_setting.visits->stalenessAt(scene.ship.position);
}

void Foresight::judgeTheEnd(Outcome &outcome, const Plan &plan, const Scene &scene)
{
    const double room = std::clamp(gapToThreats(scene, 0.3), 0.0, m_setting.isThorough ? enoughRoom / 3 : enoughRoom);
    outcome.value += aUnitOfRoom * room;
    // A course keeps off the walls by itself. Any other move must leave room to turn round and stop, and a random move
    // must also keep out of a sun's pull.
    const Move &last = plan.moves.back();
    const bool isOnACourse = last.course && last.course->points.size() > 1;
    if (isOnACourse || m_outlook.handling.thrust == 0 || outcome.harm >= headingForAWall)
        return;
    if (isHeadingForAWall(scene, m_outlook.handling, m_outlook.map, last.pull, 0) ||
        (m_setting.isThorough && isSinking(scene, m_outlook.handling))) {
        outcome.harm = headingForAWall;
        outcome.harmTick = scene.world.tick;
    }
}

Outcome Foresight::foresee(const Plan &plan, Timing timing)
{
    World &world = m_memory.world;
    world = m_memory.start;
    Hands hands = m_hands;
    hands.imagine(timing);
    const Motives &motives = m_outlook.motives;
    m_memory.before.take(world, m_config, m_player, motives);

    const std::int64_t lastWork = m_simulator.work() + 2 * mostWorkAtAGlance / fewestPlans;
    const auto ticks = static_cast<double>(m_end - world.tick);
    const auto isOver = [&] { return !world.ship(m_player) || world.phase != Phase::Playing; };
    Outcome outcome{.value = 0};
    std::vector<double> &progress = m_memory.progress;
    progress.assign(1, 0);
    bool isHarmed = false;
    while (world.tick < m_end && !isOver() && !isHarmed && m_simulator.work() < lastWork && !m_simulator.isWornOut()) {
        for (int tick = 0; tick < ticksBetweenSamples && !isOver(); ++tick)
            noteCulprit(outcome,
                        m_simulator.step(world, hands.follow(plan, {world, m_config, m_player}, m_outlook.handling)));

        // Later harm is less certain, and leaves more time to think again.
        const double left = std::max(static_cast<double>(m_end - world.tick), 0.0) / ticks;
        const double weight = m_setting.isThorough ? 0.005 + 0.995 * left * left * left : 0.5 + 0.5 * left;
        m_memory.now.take(world, m_config, m_player, motives);
        double harm = m_memory.now.harmSince(m_memory.before, motives);
        isHarmed = harm >= worth::aWound;
        const double gained = (0.5 + 0.5 * left) * m_memory.now.gainSince(m_memory.before, motives);
        outcome.gain = m_memory.now.hasWon ? gained : std::min(outcome.gain + gained, mostGain);
        std::swap(m_memory.before, m_memory.now);
        if (!isOver()) {
            const Scene scene{world, m_config, m_player};
            progress.push_back(m_costOfStaying - costOfThePlace(scene));
            if (const double gap = m_setting.isThorough ? infinity : gapToThreats(scene, 0); gap < safeGap)
                harm = std::max(harm, aCloseCall + aUnitTooClose * (safeGap - gap));
        }
        if (weight * harm > outcome.harm) {
            outcome.harm = weight * harm;
            outcome.harmTick = world.tick;
        }
    }
    if (!isOver())
        judgeTheEnd(outcome, plan, {world, m_config, m_player});
    outcome.promise = outcome.value + outcome.gain + worthOf(progress);
    // If the plan ends in harm, its last part is no progress. A fall into a pit is an example.
    if (isHarmed)
        progress.resize(progress.size() - std::min(progress.size() - 1, doomedSamples));
    outcome.value += outcome.gain + worthOf(progress) - outcome.harm;
    return outcome;
}

} // namespace sw
