#include "engine/arcade/rules/RuleRunner.h"

#include "engine/arcade/Destruction.h"
#include "engine/arcade/rules/RuleEffects.h"
#include "engine/arcade/rules/Variables.h"

#include <utility>

namespace sw {
namespace {

constexpr int stepsForARule = 3;

/// `start` rules that go on spawning bodies with `start` rules hold a level's other rules up for at most this many
/// ticks.
constexpr int longestOpening = ticksPerSecond;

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
struct Trial {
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

bool canRun(const World &world, Trigger trigger, const RuleContext &context)
{
    return (world.phase == Phase::Playing || trigger == Trigger::Won) &&
           (context.body == nobody || !world.bodies[context.body].gone);
}

/// A `when` rule runs for those for whom its conditions have come to hold, and its `else` as they stop holding for
/// anyone.
void runWhen(const Trial &trial, RuleState &state, Players held)
{
    const Players before = std::exchange(state.heldFor, held);
    if (held == 0 && before != 0)
        trial.runOtherwise();
    const Players newly = held & ~before;
    const World &world = trial.tick.world;
    if (newly == 0 || !trial.fire(state, newly) || world.revision < revision::whenLooksAgain ||
        !canRun(world, Trigger::When, trial.context))
        return;
    // A rule that undid its own conditions is ready for the next time.
    state.heldFor &= trial.test().value_or(held);
    if (state.heldFor == 0)
        trial.runOtherwise();
}

void run(Tick &tick, const CompiledRule &rule, RuleState &state, const RuleContext &context)
{
    if (!isTriggered(tick, rule, state, context) ||
        (state.lastRun != RuleState::never && tick.world.tick - state.lastRun < rule.restTicks))
        return;
    const Trial trial{tick, rule, context};
    const std::optional<Players> held = trial.test();
    if (!held)
        return;
    if (rule.trigger == Trigger::When)
        runWhen(trial, state, *held);
    else if (*held != 0)
        trial.fire(state, *held);
    else
        trial.runOtherwise();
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
        if (!canRun(world, rule.trigger, context))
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
    if (chosenPlayer)
        return *chosenPlayer;
    for (const std::uint32_t index : {body, other}) {
        if (index != nobody && world.bodies[index].hasOwner())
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
    const auto followBody = [&](Body &body) { follow(body.rules, kinds.row(body.kind).rules); };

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
    runList(tick, tick.config.kindOf(body).rules, body.rules, context, triggers);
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

void runStartRules(Tick &tick)
{
    World &world = tick.world;
    if (world.revision < revision::startRulesComeFirst)
        return;
    const std::size_t before = world.bodies.size();
    runAllRules(tick, bitOf(Trigger::Start));
    const auto hasStartRules = [&tick](const Body &body) {
        return (tick.config.kindOf(body).rules.triggers & bitOf(Trigger::Start)) != 0;
    };
    Progress &progress = world.progress;
    progress.isOpening = progress.isOpening && progress.ticks < longestOpening &&
                         std::ranges::any_of(std::span(world.bodies).subspan(before), hasStartRules);
}

void runTimedRules(Tick &tick)
{
    const Triggers when = tick.world.progress.isOpening ? 0 : bitOf(Trigger::When);
    const Triggers start = tick.world.revision < revision::startRulesComeFirst ? bitOf(Trigger::Start) : 0;
    runAllRules(tick, start | bitOf(Trigger::Every) | when);
}

std::optional<double> bounceOf(Tick &tick, std::uint32_t body, std::uint32_t other)
{
    const KindTable &kinds = tick.config.kinds();
    for (const CompiledRule &rule : kinds.row(tick.world.bodies[body].kind).rules.rules) {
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
