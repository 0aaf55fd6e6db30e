#include "engine/playtest/pilot/Pilot.h"

#include <utility>

namespace sw {
namespace {

/// The most unused work that a pilot can save up.
constexpr std::int64_t mostSavedWork = 3 * mostWorkAtAGlance;

/// The longer a pilot has gained nothing, the less work it may do. After this many seconds it may do half as much.
constexpr double secondsToTire = 45;

/// Something is at stake if a dangerous body would pass nearer than this, in field units.
constexpr double alarmingGap = 25;

/// Getting this much nearer to the target than ever before counts as headway.
constexpr double someWay = 12;

/// After this many seconds with no gain, the pilot is taken to be going round in circles, whatever its headway.
constexpr double longestJourney = 45;

/// Seconds of searching, after which reflexes that have done well before get another turn.
constexpr double secondsOfASearch = 3;

/// The direction of a move's course, or zero if the move has no course.
Vec onwardsOf(const Move &move, const Scene &scene)
{
    return move.course && move.course->points.size() > 1 ? unit(bearingOn(*move.course, 0, move, scene).way)
                                                         : Vec(0, 0);
}

/// Roughly the mean velocity that the move would give over the next seconds.
Vec intendedVelocityOf(const Move &move, const Scene &scene, const Handling &handling, double seconds)
{
    if (!move.course)
        return scene.ship.velocity;
    const Vec wanted = onwardsOf(move, scene) * move.course->speeds.front();
    const Vec change = wanted - scene.ship.velocity;
    return scene.ship.velocity + unit(change) * std::min(length(change), handling.acceleration() * seconds / 3);
}

} // namespace

// The seed is mixed, so that a pilot and a world with the same seed do not draw the same numbers.
Pilot::Pilot(const SkillInfo &skill, std::uint64_t seed, std::size_t player, Hints hints)
    : m_skill(skill),
      m_player(player),
      m_takesHints(hints == Hints::With),
      m_simulator(Random(seed).next() + player, player),
      m_hands(skill, m_simulator.random.next()),
      m_allowance(mostSavedWork)
{
}

Input Pilot::decide(const World &world, const GameConfig &gameConfig)
{
    // A game may be rewound, or restarted, under a pilot.
    const bool hasJumped = std::abs(world.tick - std::exchange(m_lastTick, world.tick)) > 1;
    if (std::exchange(m_level, world.progress.level) != world.progress.level || hasJumped)
        m_attempt.reset();
    if (!m_attempt) {
        m_attempt = Attempt{Knowledge(m_takesHints)};
        m_attempt->headway.last = m_attempt->headway.lastGain = world.tick;
    }
    const int workForATick = m_skill.workForATick;
    const double tiredness = toSeconds(world.tick - m_attempt->headway.lastGain) / secondsToTire;
    m_allowance = std::min(m_allowance + std::llround(workForATick / (1 + tiredness * tiredness)) + workForATick / 20,
                           static_cast<long long>(work() + mostSavedWork));

    if (!world.ship(m_player) || world.phase != Phase::Playing) {
        m_attempt->plan = {};
        m_attempt->trustedUntil = 0;
        m_attempt->headway.last = world.tick;
        m_attempt->headway.nearest = infinity;
        return {};
    }
    m_simulator.use(gameConfig);
    const Scene scene{world, gameConfig.forLevel(world.progress.level), m_player};
    // Two pilots glance in different ticks, which evens out the frames.
    if ((world.tick + static_cast<std::int64_t>(m_player) * m_skill.glanceTicks / 2) % m_skill.glanceTicks == 0)
        glance(scene);
    return m_hands.follow(m_attempt->plan, scene, m_attempt->knowledge.handling());
}

bool Pilot::noteGains(const Scene &scene)
{
    Attempt &attempt = *m_attempt;
    const Motives &motives = attempt.knowledge.motives();
    m_memory.now.take(scene.world, scene.config, m_player, motives);
    const bool hasGained = attempt.situation.health && m_memory.now.gainSince(attempt.situation, motives) > 0;
    std::swap(attempt.situation, m_memory.now);
    return hasGained;
}

void Pilot::noteHeadway(const Scene &scene, const Move &wish, bool hasGained)
{
    Headway &headway = m_attempt->headway;
    Navigator &navigator = m_attempt->navigator;
    const std::int64_t now = scene.world.tick;
    if (hasGained) {
        m_reflexesLead =
            std::clamp(m_reflexesLead + (headway.stuckSince && !m_attempt->followsItsWish ? -1 : 1), -3, 3);
        headway = {.last = now, .lastGain = now};
    }
    const Target before = std::exchange(headway.target, navigator.target());
    const bool hasANewSpot = before.type == Target::Type::Shoot && before.spot != headway.target.spot;
    if (before.body != headway.target.body || hasANewSpot)
        headway.nearest = infinity;
    const bool isTravelling = wish.pursuit || (wish.course && wish.course->points.size() > 1);
    if (const double remoteness = isTravelling ? navigator.remoteness(scene) : infinity;
        remoteness < headway.nearest - someWay) {
        if (headway.nearest < infinity && toSeconds(now - headway.lastGain) < longestJourney)
            headway.last = now;
        headway.nearest = remoteness;
    }

    // The pilot is patient with reflexes that have done well, and with reflexes that can take the ship anywhere.
    const bool goesEverywhere = m_attempt->knowledge.handling().goesEverywhere();
    const int trust = m_reflexesLead + (goesEverywhere ? 2 : 0);
    const double patience = trust < 0 ? 0.3 : 1 + (goesEverywhere ? 3 : 1) * trust;
    // Surviving, or wearing a rival down, takes time and needs no new idea.
    const bool mustOnlyKeepOn = scene.config.level().goal.type == GoalType::Survive ||
                                (navigator.target().type == Target::Type::Shoot &&
                                 navigator.target().body == m_attempt->knowledge.motives().rival);
    if (!headway.stuckSince && toSeconds(now - headway.last) > patience && !mustOnlyKeepOn)
        headway.stuckSince = now;
    if (headway.stuckSince && goesEverywhere && trust > 0 && toSeconds(now - *headway.stuckSince) > secondsOfASearch) {
        headway.stuckSince.reset();
        headway.last = now;
    }
}

bool Pilot::hasANewThreat(std::span<const Threat> threats) const
{
    return std::ranges::any_of(threats, [this](const Threat &threat) {
        return threat.gap < alarmingGap && std::ranges::count(m_attempt->threatsSeen, threat.body, &Threat::body) == 0;
    });
}

void Pilot::glance(const Scene &scene)
{
    Attempt &attempt = *m_attempt;
    const std::int64_t now = scene.world.tick;
    const Handling &handling = attempt.knowledge.handling();
    const Motives &motives = attempt.knowledge.motives();
    m_simulator.allowUpTo(m_allowance + mostWorkAtAGlance);
    const bool hasGained = noteGains(scene);
    if (attempt.knowledge.update(scene, attempt.navigator, m_simulator,
                                 {hasGained, attempt.headway.stuckSince.has_value()}))
        attempt.situation.take(scene.world, scene.config, m_player, motives);
    m_hasFoundAControl = m_hasFoundAControl || std::ranges::count(handling.works, true) > 0;

    Move wish = attempt.navigator.propose(scene, handling, motives);
    wish.from = now + m_skill.reactionTicks;
    noteHeadway(scene, wish, hasGained);
    attempt.plan.forgetBefore(now - 2 * m_skill.timingError - m_skill.glanceTicks);

    const Outlook outlook{scene, handling, motives, attempt.navigator.map()};
    const double seconds = toSeconds(m_skill.reactionTicks + lookoutTicksOf(m_skill, outlook));
    const bool isSafe = toSeconds(scene.world.players[m_player].godTicks) > seconds;
    const std::vector<Threat> threats =
        threatsIn(outlook, intendedVelocityOf(wish, scene, handling, seconds), seconds, isSafe ? 0 : m_skill.attention);
    const bool isStuck = attempt.headway.stuckSince.has_value();
    const bool isThorough = isStuck || attempt.knowledge.fearsTheUnseen();
    const bool isAtStake = isThorough || (!threats.empty() && threats.front().gap < alarmingGap) ||
                           isHeadingForAWall(scene, handling, outlook.map, wish.pull,
                                             toSeconds(m_skill.glanceTicks + m_skill.reactionTicks));

    // The saved work, less a reserve for emergencies, goes on finding a way forward.
    const std::int64_t saved = m_allowance - work();
    const bool wantsAGain = isStuck && saved >= mostSavedWork - mostWorkAtAGlance / 2;
    const bool isTrusted = now < attempt.trustedUntil && !hasANewThreat(threats);
    if (isAtStake && saved > 0 && ((wantsAGain && !attempt.expectsAGain) || !isTrusted)) {
        const std::int64_t spare = saved - mostWorkAtAGlance;
        lookAhead(outlook, wish, threats,
                  {isThorough, isStuck, wantsAGain, work() + std::min(spare, mostWorkAtAGlance),
                   work() + std::min(saved, mostWorkAtAGlance)});
    } else if (attempt.followsItsWish || (!isAtStake && !isTrusted) || (saved <= 0 && !isThorough)) {
        attempt.plan.switchTo(std::move(wish));
        attempt.followsItsWish = true;
    }
}

void Pilot::lookAhead(const Outlook &outlook, const Move &wish, std::span<const Threat> threats, SearchOrders orders)
{
    Attempt &attempt = *m_attempt;
    const Foresight::Setting setting{m_skill, outlook, threats, orders.isThorough,
                                     orders.keepsItsPlan ? &attempt.headway.visits : nullptr};
    Foresight foresight(setting, attempt.plan, m_hands, attempt.navigator, m_simulator, m_memory);
    if (!foresight.canAct() || foresight.end() <= wish.from) {
        attempt.plan.switchTo(wish);
        attempt.followsItsWish = true;
        return;
    }
    const Scene start = foresight.start();
    Repertoire repertoire(start, foresight.end(), wish, onwardsOf(wish, start), outlook, m_skill, m_simulator.random);
    SearchResult found = search(attempt.plan, attempt.followsItsWish, wish, orders, foresight, repertoire, m_simulator);
    if (orders.wantsAGain)
        attempt.headway.visits.count(outlook.scene.ship.position);
    attempt.plan = std::move(found.plan);
    attempt.followsItsWish = found.isTheWish;
    attempt.expectsAGain = found.outcome.gain > 0;
    attempt.threatsSeen.assign(threats.begin(), threats.end());
    const std::int64_t seen = foresight.end() - wish.from;
    const std::int64_t trusted = orders.isThorough ? seen / 8 : seen / 3;
    attempt.trustedUntil = outlook.scene.world.tick + (found.outcome.harm < worth::aWound / 4 ? trusted : 0);
}

} // namespace sw
