#include "engine/playtest/pilot/Repertoire.h"

namespace sw {
namespace {

/// Harm seldom becomes unavoidable more than this many ticks before it comes.
constexpr int ticksToAvert = 70;

/// A control may work only in some places, as at a door. So one that has never been seen to work is still tried with
/// this chance.
constexpr double chanceOfAnUnknownLever = 0.04;

/// No hand changes the controls quicker than this, in ticks.
int shortestMoveOf(const SkillInfo &skill)
{
    return std::max(skill.ticksBetweenShots / 2, 2 * skill.timingError + 3);
}

} // namespace

HeldControls randomControls(const Scene &scene, const Handling &handling, Random &random)
{
    const auto works = [&](Lever lever, double chance) {
        return random.chance(handling.has(lever) ? chance : chanceOfAnUnknownLever);
    };
    HeldControls held;
    const bool hasBothAxes = handling.has(Lever::StickX) && handling.has(Lever::StickY);
    if (works(Lever::StickX, hasBothAxes ? 0.55 : 0.75))
        held.stick.x = random.sign();
    if (works(Lever::StickY, held.stick.x == 0 ? 0.7 : 0.35))
        held.stick.y = random.sign();
    if (works(Lever::Aim, 0.7))
        held.aim = direction(random.integer(0, 71) * 5);
    if (works(Lever::Pointer, 0.9)) {
        const Vec half = scene.config.field().extent / 2.0;
        held.pointer = scene.ship.position;
        held.pointer->x += random.within(std::min(half.x, 400.0));
        held.pointer->y += random.within(std::min(half.y, 400.0));
        held.pointer = scene.config.field().box().nearestTo(*held.pointer);
    }
    held.fire = works(Lever::Fire, 0.5);
    held.special = works(Lever::Special, 0.2);
    held.isATap = random.chance(handling.has(Lever::StickX) && (held.fire || held.stick.y != 0) ? 0.15 : 0.45);
    return held;
}

Repertoire::Repertoire(const Scene &start, std::int64_t end, const Move &wish, Vec onwards, const Outlook &outlook,
                       const SkillInfo &skill, Random &random)
    : m_start(start), m_end(end), m_wish(wish), m_onwards(onwards), m_outlook(outlook), m_skill(skill), m_random(random)
{
}

Move Repertoire::still() const
{
    const Body &ship = m_start.ship;
    return {.from = m_wish.from,
            .course = m_handling.goesEverywhere() ? haltAt(ship.position + ship.velocity * 0.5) : nullptr,
            .pull = m_wish.pull,
            .marks = m_wish.marks};
}

std::vector<std::vector<Move>> Repertoire::escapesFrom(BodyId culprit)
{
    std::vector<std::vector<Move>> escapes;
    Move halt = still();
    if (const Body *foe = m_start.world.find(culprit); foe && m_handling.gun && m_outlook.motives.toShoot(*foe) > 0) {
        halt.marks = {culprit, m_wish.marks[0]};
        if (m_wish.marks[0] != culprit || m_wish.course)
            escapes.push_back({{.from = m_wish.from, .pull = m_wish.pull, .marks = halt.marks}});
    }
    if (m_wish.course && m_wish.course->points.size() > 1)
        escapes.emplace_back(1, m_wish).front().pace = 0.5;
    if (length(m_start.ship.velocity) > 20 || (m_wish.course && m_wish.course->points.size() > 1))
        escapes.push_back({halt});

    // Directions near the nose come first, since a turn takes time.
    const double side = m_random.sign();
    const double jitter = m_random.within(20);
    for (const double turn : {0, 60, -60, 120, -120, 180}) {
        if (m_handling.acceleration() == 0)
            break;
        Move dash = halt;
        dash.dash = m_start.ship.angle + side * turn + jitter;
        Move after = halt;
        after.from += toTicks(m_handling.secondsToTurn(0, turn) + m_random.between(0.25, 0.6));
        after.course = length(m_wish.pull) > 10 ? halt.course : nullptr;
        escapes.push_back({dash, after});
    }
    // The special key may not have been ready when it was tried, so it is always worth a try.
    escapes.emplace_back(1, m_wish).front().held = {.special = true};
    if (m_handling.has(Lever::Hyperspace))
        escapes.emplace_back(1, m_wish).front().held.hyperspace = true;
    return escapes;
}

/// A random body that moves or is worth something, if a few draws find one.
const Body *Repertoire::randomBody()
{
    const std::vector<Body> &bodies = m_start.world.bodies;
    for (int draw = 0; draw < 30; ++draw) {
        const Body &body = bodies[m_random.integer(0, static_cast<int>(bodies.size()) - 1)];
        const Motive &motive = m_outlook.motives.of(body);
        if (body.id != m_start.ship.id && (body.movedInTheLastTick() || motive.touch > 0 || motive.shoot > 0))
            return &body;
    }
    return nullptr;
}

std::int64_t Repertoire::randomDuration()
{
    const double share = m_random.fraction();
    return shortestMoveOf(m_skill) + std::lround(share * share * m_longestMove);
}

Move Repertoire::randomMove(const Plan &plan, std::int64_t from)
{
    Move move{.from = from, .held = randomControls(m_start, m_handling, m_random), .pull = m_wish.pull};
    if (m_onwards != Vec(0, 0) && m_random.chance(0.3)) {
        const int axis = m_random.fraction() < m_onwards.x * m_onwards.x ? 0 : 1;
        if (m_handling.has(axis == 0 ? Lever::StickX : Lever::StickY) && m_handling.turnRate == 0) {
            move.held.stick = {0, 0};
            move.held.stick[axis] = std::copysign(1, m_onwards[axis]);
        }
    }
    const bool canSteer = m_handling.acceleration() > 0;
    const double choice = m_random.fraction();
    if (choice < 0.35 && canSteer) {
        // Reflexes steer, and the hand presses the buttons.
        move.held.stick = {0, move.held.stick.y < 0 && !m_handling.goesEverywhere() ? -1 : 0};
        move.held.pointer.reset();
        move.marks = m_wish.marks;
        const Body *body = choice < 0.1 || !m_wish.pursuit ? randomBody() : m_start.world.find(m_wish.pursuit->body);
        if (choice < 0.2 && body) {
            const Vec way = direction(m_random.between(0, 360));
            move.pursuit = {body->id,
                            way * m_random.between(0, m_start.radiusOf(*body) + m_start.radiusOf(m_start.ship))};
        } else {
            move.course = m_wish.course;
            move.pursuit = m_wish.pursuit;
        }
    } else if (const Body *body = choice < 0.55 ? randomBody() : nullptr; body && m_handling.gun) {
        move = {.from = from, .pull = m_wish.pull, .marks = {body->id}};
    } else if (body && move.held.pointer) {
        const double seconds = toSeconds(from - m_start.world.tick) + m_random.between(0, 0.8);
        move.held.pointer = body->position + seenVelocityOf(*body) * seconds;
    } else if (choice > 0.75 && !plan.moves.empty()) {
        // The stick and the pointer stay, as in a running jump or a shot that is being charged.
        const HeldControls &before = plan.moves.back().held;
        move.held.stick.x = before.stick.x;
        move.held.aim = before.aim;
        move.held.pointer = before.pointer;
    }
    return move;
}

/// Makes one of the moves to come, and those after it, a little earlier or later, or moves its pointer a little.
bool Repertoire::shiftAMove(Plan &plan)
{
    const auto first = std::ranges::lower_bound(plan.moves, m_wish.from, {}, &Move::from);
    if (first == plan.moves.end())
        return false;
    const auto chosen = first + m_random.integer(0, static_cast<int>(plan.moves.end() - first) - 1);
    if (chosen->held.pointer && m_random.chance(0.5)) {
        const Vec before = *chosen->held.pointer;
        const Vec way = direction(m_random.between(0, 360));
        const Vec moved = before + way * m_random.between(3, 50);
        for (Move &move : std::span(first, plan.moves.end()))
            move.held.pointer = move.held.pointer == before ? moved : move.held.pointer;
        return true;
    }
    const std::int64_t earliest =
        std::max(m_wish.from, chosen == plan.moves.begin() ? 0 : chosen[-1].from + shortestMoveOf(m_skill));
    const std::int64_t shift = std::max(earliest, chosen->from + m_random.integer(-8, 8)) - chosen->from;
    for (Move &move : std::span(chosen, plan.moves.end()))
        move.from += shift;
    return shift != 0;
}

Plan Repertoire::vary(Plan plan, const Outcome &outcome)
{
    const double choice = m_random.fraction();
    if (choice < 0.2 && shiftAMove(plan))
        return plan;
    if (choice < 0.75 && outcome.harm >= worth::aTrifle)
        return mend(std::move(plan), outcome);
    const int kept = choice < 0.6 ? m_random.integer(0, static_cast<int>(m_end - m_wish.from) * 3 / 4) : 0;
    return redraw(std::move(plan), m_wish.from + kept);
}

Plan Repertoire::mend(Plan plan, const Outcome &outcome)
{
    const double share = m_random.fraction();
    const std::int64_t back = ticksToAvert / 8 + std::lround(share * share * ticksToAvert);
    return redraw(std::move(plan), std::max(m_wish.from, outcome.harmTick - back));
}

Plan Repertoire::redraw(Plan plan, std::int64_t from)
{
    // Some games take quick taps, and others long holds.
    m_longestMove = static_cast<int>(m_end - m_wish.from) / (m_random.chance(0.5) ? 2 : 8);
    std::erase_if(plan.moves, [from](const Move &move) { return move.from >= from; });
    if (!plan.moves.empty() && plan.moves.back().from >= m_wish.from)
        from = std::max(from, plan.moves.back().from + shortestMoveOf(m_skill));
    for (; from < m_end; from += randomDuration()) {
        plan.moves.push_back(randomMove(plan, from));
        // Now and then the plan does nothing more, to see what comes of that.
        if (m_random.chance(0.2)) {
            from += randomDuration();
            plan.moves.push_back(m_random.chance(0.5) ? m_wish : Move());
            plan.moves.back().from = from;
            break;
        }
    }
    return plan;
}

} // namespace sw
