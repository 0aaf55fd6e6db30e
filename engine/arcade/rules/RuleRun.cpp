#include "engine/arcade/rules/RuleRun.h"

#include "engine/arcade/rules/Evaluator.h"
#include "engine/arcade/rules/Keys.h"
#include "engine/arcade/rules/RuleEffects.h"
#include "engine/arcade/rules/RuleRunner.h"
#include "engine/arcade/rules/Targets.h"
#include "engine/arcade/rules/Tracer.h"
#include "engine/arcade/rules/Waits.h"

#include <bit>
#include <utility>

namespace sw {
namespace {

constexpr Players onlyPlayer(std::size_t player)
{
    return static_cast<Players>(1U << player);
}

/// Evaluates a duration that is computed again in every tick, so that an edit takes effect at once. The same seed gives
/// the same random numbers each time.
double steadyValueOf(const Formula &formula, std::uint64_t seed, Tick &tick, const RuleContext &context)
{
    Random random(seed);
    const std::optional<double> number = formula.constant();
    return number ? *number : evaluate(formula, tick, context, random).value_or(infinity);
}

bool periodIsOver(Tick &tick, const Formula &seconds, RuleState &state, const RuleContext &context)
{
    if (state.elapsed++ == 0 && seconds.reads(Quantity::Random))
        state.share = tick.world.random.fraction();
    const std::optional<Vec> range = seconds.range();
    const double period = range ? range->x + (range->y - range->x) * state.share
                                : steadyValueOf(seconds, std::bit_cast<std::uint64_t>(state.share), tick, context);
    if (state.elapsed + 0.5 <= period * ticksPerSecond)
        return false;
    state.elapsed = 0;
    return true;
}

bool isResting(Tick &tick, const CompiledRule &rule, const RuleState &state, const RuleContext &context)
{
    if (state.lastRun == RuleState::never || (!rule.once && !rule.cooldown))
        return false;
    const auto seed =
        static_cast<std::uint64_t>(state.lastRun) << 32 | static_cast<std::uint32_t>(idOf(context.body, tick.world));
    return rule.once ||
           tick.world.tick - state.lastRun <
               toTicks(std::clamp(steadyValueOf(*rule.cooldown, seed ^ tick.world.cooldownLuck, tick, context), 0.0,
                                  limits::seconds));
}

bool isTriggered(Tick &tick, const CompiledRule &rule, RuleState &state, const RuleContext &context)
{
    // The period keeps running during a wait, so that the rule keeps its rhythm.
    if (rule.trigger == Trigger::Every)
        return periodIsOver(tick, rule.seconds, state, context) && !state.wait;
    if (state.wait)
        return false;
    if (rule.trigger == Trigger::Start) {
        // Two states that set each other would loop for ever. So a `start` rule runs at most once a tick, and a second
        // entry into its state waits for the next tick.
        if (std::exchange(state.startedAt, tick.levelTicks) == tick.levelTicks)
            return false;
        state.heldFor = 1;
    }
    return !rule.with ||
           (context.other != nobody && tick.config.kinds().selects(*rule.with, tick.world.bodies[context.other].kind));
}

/// Why a rule does not run.
struct Refusal {
    const Who *missing = nullptr;
    const CompiledCondition *failed = nullptr;
    RuleReport::Reading sides; ///< The values on the two sides of the failed condition.
    Random random{0}; ///< The generator as it was before the failed condition drew from it.
};

/// Works the condition's terms out again, with the same random numbers and at no cost to the game.
void readTerms(RuleReport &report, const Refusal &refusal, Tick &tick, const RuleContext &context)
{
    const Budget budget = tick.budget;
    Random random = refusal.random;
    const std::vector<CompiledCondition::Term> &terms = refusal.failed->terms;
    if (terms.empty())
        report.readings[report.readingCount++] = refusal.sides;
    for (std::size_t i = 0; i < terms.size() && report.readingCount < report.readings.size(); ++i) {
        const CompiledTest &test = terms[i].test;
        const double value = evaluate(test.value, tick, context, random).value_or(0);
        const double bound = evaluate(test.bound, tick, context, random).value_or(0);
        if (compare(value, test.comparison, bound) == terms[i].isNegated)
            report.readings[report.readingCount++] = {i, value, bound};
    }
    tick.budget = budget;
}

/// One run of a rule: for a body, or else for each player.
struct RuleRun {
    Tick &tick;
    const CompiledRule &rule;
    RuleState &state;
    const RuleContext &context;
    std::size_t players = !context.self(tick.world) && tick.world.revision >= revision::rulesKnowEachPlayer
                              ? tick.world.players.size()
                              : 1;
    Players tried = 0; ///< The players whose conditions were tested. It leaves out those for whom the rule was skipped.

    static RuleContext contextFor(std::size_t player) { return {.chosenPlayer = player}; }

    bool isTraced() const { return tick.events.tracer && idOf(context.body, tick.world) == tick.events.tracer->body; }

    void report(const Refusal &refusal, const RuleContext &own) const
    {
        const auto outcome = refusal.missing ? RuleReport::Outcome::Skipped : RuleReport::Outcome::Refused;
        if (!tick.events.rules.wants(rule.number, outcome) && !isTraced())
            return;
        RuleReport made{rule.key, outcome};
        if (refusal.missing) {
            made.missing = *refusal.missing;
        } else {
            made.condition = static_cast<std::size_t>(refusal.failed - rule.conditions.data());
            readTerms(made, refusal, tick, own);
        }
        tick.events.rules.add(rule.number, made);
        if (isTraced())
            tick.events.tracer->reports.push_back(made);
    }

    bool isForThisKey(const RuleContext &own) const
    {
        const bool isOfAKey = rule.trigger == Trigger::Press || rule.trigger == Trigger::Release ||
                              (rule.trigger == Trigger::Special && tick.world.revision >= revision::specialIsAKey);
        if (!isOfAKey)
            return true;
        const GameKeys keys = (rule.trigger == Trigger::Release ? tick.released : tick.pressed)[own.player(tick.world)];
        return (keys & bitOf(rule.gameKey)) != 0 && !isSpare(own, tick.world);
    }

    /// Whether every body that the rule needs is there and every condition holds. If not, `refusal` says why.
    bool holdsFor(const RuleContext &own, Refusal &refusal) const
    {
        for (const Who &needed : rule.needs) {
            if (!hasABody(needed, tick, own)) {
                refusal = {.missing = &needed};
                return false;
            }
        }
        tick.budget.spend(2 * std::ssize(rule.conditions));
        for (const CompiledCondition &condition : rule.conditions) {
            const Random random = tick.world.random;
            const double value = evaluate(condition.value, tick, own).value_or(0);
            const double bound = evaluate(condition.bound, tick, own).value_or(0);
            if (!compare(value, condition.comparison, bound)) {
                refusal = {.failed = &condition, .sides = {0, value, bound}, .random = random};
                return false;
            }
        }
        return true;
    }

    /// The players for whom the conditions hold. Returns nothing if the budget ran out, since a count or a distance may
    /// then be wrong.
    std::optional<Players> test()
    {
        Players held = 0;
        Players refused = 0;
        Refusal refusal;
        const auto tryFor = [&](const RuleContext &own, Players player) {
            if (!isForThisKey(own))
                return;
            const bool holds = holdsFor(own, refusal);
            (holds ? held : refused) |= player;
            if (holds || !refusal.missing)
                tried |= player;
        };
        tried = 0;
        if (players == 1)
            tryFor(context, onlyPlayer(0));
        for (std::size_t player = 0; players > 1 && player < players; ++player)
            tryFor(contextFor(player), onlyPlayer(player));
        if (tick.budget.isSpent())
            return {};
        // `refusal` describes the last player who was refused.
        if (held == 0 && refused != 0)
            report(refusal, players == 1 ? context : contextFor(std::bit_width(refused) - 1U));
        return held;
    }

    /// An effect that changes a player is applied for each player in `those`. Any other effect is applied once.
    const effect::Pause *applyForEach(const CompiledEffect &effect, Players those) const
    {
        const CompiledEffect &picked = pickFrom(effect, tick);
        for (std::size_t player = 0; player < players; ++player) {
            if ((those & onlyPlayer(player)) == 0)
                continue;
            if (const effect::Pause *pause = apply(tick, picked, contextFor(player));
                !changesAPlayer(picked, tick.config.kinds()))
                return pause;
        }
        return nullptr;
    }

    void carryOut(std::span<const CompiledEffect> effects, Players those) const
    {
        for (const CompiledEffect &effect : effects) {
            if (const effect::Pause *pause =
                    players == 1 ? apply(tick, effect, context) : applyForEach(effect, those)) {
                startWait(tick, rule, state, pause->number, those, context);
                break;
            }
        }
        if (!tick.dooms.empty() || !tick.entrants.empty())
            finishEffects(tick);
    }

    /// Runs `do`, unless the chance is missed.
    bool fire(Players those) const
    {
        using enum RuleReport::Outcome;
        const double chance = rule.chance ? evaluateAs(Property::Chance, *rule.chance, tick, context) / 100 : 1;
        const bool misses = chance < 1 && !tick.world.random.chance(chance);
        tick.events.rules.add(rule.number, rule.key, misses ? MissedChance : Fired);
        if (isTraced())
            tick.events.tracer->reports.push_back({rule.key, misses ? MissedChance : Fired});
        if (misses)
            return false;
        state.lastRun = tick.world.tick;
        carryOut(rule.effects, those);
        return true;
    }

    /// Runs `else`, unless the rule was skipped.
    void runOtherwise() const
    {
        if (tried != 0)
            carryOut(rule.otherwise, tried);
    }
};

/// A `when` rule runs for the players for whom its conditions have just become true. Its `else` runs when they have
/// just stopped being true for any player.
void runWhen(RuleRun &run, Players held)
{
    RuleState &state = run.state;
    const Players before = std::exchange(state.heldFor, held);
    if (held == 0 && before != 0)
        run.runOtherwise();
    const Players newly = held & ~before;
    const World &world = run.tick.world;
    if (newly == 0 || !run.fire(newly) || world.revision < revision::whenLooksAgain ||
        !canRun(world, Trigger::When, run.context))
        return;
    const bool goesOnLater = state.wait || state.heldFor == 0 || !isInItsState(run.rule, world, run.context.body);
    if (goesOnLater)
        return;
    // A rule that undid its own conditions is ready for the next time.
    state.heldFor &= run.test().value_or(held);
    if (state.heldFor == 0)
        run.runOtherwise();
}

} // namespace

void runRule(Tick &tick, const CompiledRule &rule, RuleState &state, const RuleContext &context)
{
    if (!isInItsState(rule, tick.world, context.body) || !isTriggered(tick, rule, state, context) ||
        isResting(tick, rule, state, context))
        return;
    RuleRun run{tick, rule, state, context};
    const std::optional<Players> held = run.test();
    if (!held)
        return;
    if (rule.trigger == Trigger::When)
        runWhen(run, *held);
    else if (*held != 0)
        run.fire(*held);
    else
        run.runOtherwise();
}

void resumeRule(Tick &tick, const CompiledRule &rule, RuleState &state, const Wait &wait, const RuleContext &context)
{
    const WaitPoint &point = rule.waits[wait.number];
    RuleRun{tick, rule, state, context}.carryOut(
        std::span(point.isInElse ? rule.otherwise : rule.effects).subspan(point.next), wait.players);
}

} // namespace sw
