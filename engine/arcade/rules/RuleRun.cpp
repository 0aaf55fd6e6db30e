#include "engine/arcade/rules/RuleRun.h"

#include "engine/arcade/Destruction.h"
#include "engine/arcade/rules/RuleEffects.h"
#include "engine/arcade/rules/Variables.h"

#include <utility>

namespace sw {
namespace {

/// Says why not, if a condition fails.
std::optional<RuleReport> refusalOf(Tick &tick, const CompiledRule &rule, const RuleContext &context)
{
    tick.budget.spend(2 * std::ssize(rule.conditions));
    for (std::size_t i = 0; i < rule.conditions.size(); ++i) {
        const auto &[quantity, comparison, amount] = rule.conditions[i];
        const double value = valueOf(tick, quantity, context);
        const double bound = amount.quantity ? valueOf(tick, *amount.quantity, context) : amount.least;
        if (!compare(value, comparison, bound))
            return RuleReport{rule.key, RuleReport::Outcome::Refused, i, value, bound};
    }
    return {};
}

/// A random period is drawn as a share of its range, so that an edit of the range reaches the wait that is under way.
bool periodIsOver(Tick &tick, const Amount &seconds, RuleState &state, const RuleContext &context)
{
    if (state.elapsed++ == 0 && seconds.least != seconds.most)
        state.share = tick.world.random.fraction();
    const double period = seconds.quantity ? valueOf(tick, *seconds.quantity, context)
                                           : seconds.least + (seconds.most - seconds.least) * state.share;
    if (state.elapsed + 0.5 <= period * ticksPerSecond)
        return false;
    state.elapsed = 0;
    return true;
}

bool isTriggered(Tick &tick, const CompiledRule &rule, RuleState &state, const RuleContext &context)
{
    if (rule.trigger == Trigger::Start)
        return std::exchange(state.heldFor, 1) == 0;
    if (rule.trigger == Trigger::Every)
        return periodIsOver(tick, rule.seconds, state, context);
    return !rule.with ||
           (context.other != nobody && tick.config.kinds().selects(*rule.with, tick.world.bodies[context.other].kind));
}

constexpr Players onlyPlayer(std::size_t player)
{
    return static_cast<Players>(1U << player);
}

/// One run of a rule: for a body, or else for each player.
struct RuleRun {
    Tick &tick;
    const CompiledRule &rule;
    const RuleContext &context;
    std::size_t players =
        context.body == nobody && tick.world.revision >= revision::rulesKnowEachPlayer ? tick.world.players.size() : 1;

    static RuleContext contextFor(std::size_t player) { return {.chosenPlayer = player}; }

    /// For whom the conditions hold. None if the budget ran out, since a count or a distance may have been cut short.
    std::optional<Players> test() const
    {
        Players held = 0;
        std::optional<RuleReport> refusal;
        for (std::size_t player = 0; player < players; ++player) {
            refusal = players == 1 ? refusalOf(tick, rule, context) : refusalOf(tick, rule, contextFor(player));
            if (!refusal)
                held |= onlyPlayer(player);
        }
        if (tick.budget.isSpent())
            return {};
        if (held == 0 && refusal)
            tick.events.rules.add(rule.number, *refusal);
        return held;
    }

    /// What an effect does to a player's things it does for each of these, and anything else once.
    void carryOut(std::span<const CompiledEffect> effects, Players those) const
    {
        for (const CompiledEffect &effect : effects) {
            if (players == 1) {
                apply(tick, effect, context);
                continue;
            }
            const CompiledEffect &picked = pickFrom(effect, tick);
            for (std::size_t player = 0; player < players; ++player) {
                if ((those & onlyPlayer(player)) == 0)
                    continue;
                apply(tick, picked, contextFor(player));
                if (!changesAPlayer(picked, tick.config.kinds()))
                    break;
            }
        }
        destroyTheDoomed(tick);
    }

    /// Runs `do`, unless the chance is missed.
    bool fire(RuleState &state, Players those) const
    {
        using enum RuleReport::Outcome;
        const bool misses = rule.chance < 1 && !tick.world.random.chance(rule.chance);
        tick.events.rules.add(rule.number, {rule.key, misses ? MissedChance : Fired});
        if (misses)
            return false;
        state.lastRun = tick.world.tick;
        carryOut(rule.effects, those);
        return true;
    }

    void runOtherwise() const { carryOut(rule.otherwise, static_cast<Players>((1 << players) - 1)); }
};

/// A `when` rule runs for those for whom its conditions have come to hold, and its `else` as they stop holding for
/// anyone.
void runWhen(const RuleRun &run, RuleState &state, Players held)
{
    const Players before = std::exchange(state.heldFor, held);
    if (held == 0 && before != 0)
        run.runOtherwise();
    const Players newly = held & ~before;
    const World &world = run.tick.world;
    if (newly == 0 || !run.fire(state, newly) || world.revision < revision::whenLooksAgain ||
        !canRun(world, Trigger::When, run.context))
        return;
    // A rule that undid its own conditions is ready for the next time.
    state.heldFor &= run.test().value_or(held);
    if (state.heldFor == 0)
        run.runOtherwise();
}

} // namespace

bool compare(double value, Comparison comparison, double bound)
{
    switch (comparison) {
    case Comparison::Less:
        return value < bound;
    case Comparison::AtMost:
        return value <= bound;
    case Comparison::Equal:
        return value == bound;
    case Comparison::Unequal:
        return value != bound;
    case Comparison::AtLeast:
        return value >= bound;
    case Comparison::More:
        break;
    }
    return value > bound;
}

bool canRun(const World &world, Trigger trigger, const RuleContext &context)
{
    return (world.phase == Phase::Playing || trigger == Trigger::Won) &&
           (context.body == nobody || !world.bodies[context.body].gone);
}

void runRule(Tick &tick, const CompiledRule &rule, RuleState &state, const RuleContext &context)
{
    if (!isTriggered(tick, rule, state, context) ||
        (state.lastRun != RuleState::never && tick.world.tick - state.lastRun < rule.restTicks))
        return;
    const RuleRun run{tick, rule, context};
    const std::optional<Players> held = run.test();
    if (!held)
        return;
    if (rule.trigger == Trigger::When)
        runWhen(run, state, *held);
    else if (*held != 0)
        run.fire(state, *held);
    else
        run.runOtherwise();
}

} // namespace sw
