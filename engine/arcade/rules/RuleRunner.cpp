#include "engine/arcade/rules/RuleRunner.h"

#include "engine/arcade/Destruction.h"
#include "engine/arcade/rules/RuleEffects.h"
#include "engine/arcade/rules/Variables.h"

#include <utility>

namespace sw {
namespace {

constexpr int stepsForARule = 3;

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
        return !std::exchange(state.wasTrue, true);
    if (rule.trigger == Trigger::Every)
        return periodIsOver(tick, rule.seconds, state, context);
    return !rule.with ||
           (context.other != nobody && tick.config.kinds().selects(*rule.with, tick.world.bodies[context.other].kind));
}

void run(Tick &tick, const CompiledRule &rule, RuleState &state, const RuleContext &context)
{
    World &world = tick.world;
    if (!isTriggered(tick, rule, state, context) ||
        (state.lastRun != RuleState::never && world.tick - state.lastRun < rule.restTicks))
        return;
    const std::optional<RuleReport> refusal = refusalOf(tick, rule, context);
    const bool isTrue = !refusal;
    // Without the budget, a count or a distance may have been cut short.
    if (tick.budget.isSpent())
        return;
    if (refusal)
        tick.events.rules.add(rule.number, *refusal);
    if (rule.trigger == Trigger::When && std::exchange(state.wasTrue, isTrue) == isTrue)
        return;
    if (isTrue) {
        using enum RuleReport::Outcome;
        const bool misses = rule.chance < 1 && !world.random.chance(rule.chance);
        tick.events.rules.add(rule.number, {rule.key, misses ? MissedChance : Fired});
        if (misses)
            return;
        state.lastRun = world.tick;
    }
    for (const CompiledEffect &effect : isTrue ? rule.effects : rule.otherwise)
        apply(tick, effect, context);
    destroyTheDoomed(tick);
}

void runList(Tick &tick, const CompiledRules &list, RuleSlots slots, const RuleContext &context, Triggers triggers)
{
    World &world = tick.world;
    if ((list.triggers & triggers) == 0 || !tick.budget.spend(std::int64_t{stepsForARule} * slots.count))
        return;
    for (std::uint32_t i = 0; i < slots.count; ++i) {
        const CompiledRule &rule = list.rules[i];
        if (rule.off || (bitOf(rule.trigger) & triggers) == 0)
            continue;
        if ((world.phase != Phase::Playing && rule.trigger != Trigger::Won) ||
            (context.body != nobody && world.bodies[context.body].gone))
            return;
        run(tick, rule, world.ruleStates[slots.first + i], context);
    }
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

std::size_t RuleContext::player(const World &world) const
{
    for (const std::uint32_t index : {body, other}) {
        if (index != nobody && world.bodies[index].side == Side::Player)
            return world.bodies[index].owner;
    }
    return 0;
}

void followRules(Tick &tick, std::vector<RuleState> &spare)
{
    World &world = tick.world;
    const KindTable &kinds = tick.config.kinds();
    if (kinds.triggers() == 0 && world.ruleStates.empty())
        return;
    spare.swap(world.ruleStates);
    std::vector<RuleState> &states = world.ruleStates;
    states.clear();
    const auto follow = [&](RuleSlots &slots, const CompiledRules &list) {
        const std::span<const RuleState> old =
            std::span(spare).subspan(slots.count == 0 ? 0 : slots.first, slots.count);
        const bool fits = states.size() + list.rules.size() <= limits::ruleStates;
        tick.hasTooManyRules = tick.hasTooManyRules || !fits;
        slots = {static_cast<std::uint32_t>(states.size()), fits ? static_cast<std::uint32_t>(list.rules.size()) : 0};
        for (std::uint32_t i = 0; i < slots.count; ++i) {
            const RuleId id = list.rules[i].key.id;
            const auto kept =
                i < old.size() && old[i].id == id ? old.begin() + i : std::ranges::find(old, id, &RuleState::id);
            states.push_back(kept == old.end() ? RuleState{id} : *kept);
        }
    };
    const auto followBody = [&](Body &body) { follow(body.rules, *kinds.row(body.kind).rules); };

    follow(world.progress.rootRules, kinds.rootRules());
    follow(world.progress.levelRules, tick.config.levelRules());
    for (PlayerState &player : world.players) {
        if (player.state == ShipState::InHyperspace)
            followBody(player.lastSeen);
        std::ranges::for_each(player.stowed, followBody);
    }
    std::ranges::for_each(world.bodies, followBody);
}

void runRulesOf(Tick &tick, const RuleContext &context, Triggers triggers)
{
    // A body that was made in this tick has no slots yet.
    const Body &body = tick.world.bodies[context.body];
    runList(tick, *tick.config.kinds().row(body.kind).rules, body.rules, context, triggers);
}

void runAllRules(Tick &tick, Triggers triggers)
{
    const LevelConfig &config = tick.config;
    if ((config.kinds().triggers() & triggers) == 0)
        return;
    RuleContext context;
    runList(tick, config.kinds().rootRules(), tick.world.progress.rootRules, context, triggers);
    runList(tick, config.levelRules(), tick.world.progress.levelRules, context, triggers);
    for (context.body = 0; context.body < tick.world.bodies.size(); ++context.body)
        runRulesOf(tick, context, triggers);
}

std::optional<double> bounceOf(Tick &tick, std::uint32_t body, std::uint32_t other)
{
    const KindTable &kinds = tick.config.kinds();
    for (const CompiledRule &rule : kinds.row(tick.world.bodies[body].kind).rules->rules) {
        if (!tick.budget.spend(1 + std::ssize(rule.effects)))
            break;
        if (rule.trigger != Trigger::Touch || rule.off || !kinds.selects(*rule.with, tick.world.bodies[other].kind))
            continue;
        for (const CompiledEffect &each : rule.effects) {
            if (const auto *bounce = std::get_if<effect::Bounce>(&each.action))
                return bounce->share;
        }
    }
    return {};
}

} // namespace sw
