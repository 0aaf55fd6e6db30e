#include "engine/arcade/rules/RuleRunner.h"

#include "engine/arcade/Destruction.h"
#include "engine/arcade/rules/Attachments.h"
#include "engine/arcade/rules/Batches.h"
#include "engine/arcade/rules/Evaluator.h"
#include "engine/arcade/rules/RuleCosts.h"
#include "engine/arcade/rules/RuleRun.h"

namespace sw {
namespace {

/// `start` rules may keep spawning bodies that have `start` rules too. They delay a level's `when` rules and its goal
/// for at most this many ticks.
constexpr int longestOpening = ticksPerSecond;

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
        RuleState &state = world.ruleStates[slots.first + i];
        const bool hasStarted = rule.trigger == Trigger::Start && state.heldFor != 0;
        if (hasStarted)
            continue;
        const CosmeticScope scope(tick, rule.isCosmetic);
        runRule(tick, rule, state, context);
    }
}

/// Calls `visit(slots, rules)` for the game, the level and each body, in the order in which their states are kept.
template <class Visit>
void forEachList(Tick &tick, Visit visit)
{
    World &world = tick.world;
    const auto visitBody = [&](Body &body) { visit(body.rules, tick.config.kindOf(body).rules); };
    visit(world.progress.rootRules, tick.config.kinds().rootRules());
    visit(world.progress.levelRules, tick.config.levelRules());
    for (PlayerState &player : world.players) {
        if (player.state == ShipState::InHyperspace)
            visitBody(player.lastSeen);
        std::ranges::for_each(player.stowed, visitBody);
    }
    std::ranges::for_each(world.bodies, visitBody);
}

/// Whether the rule states still match the lists of rules. They do until a body with rules comes or goes.
bool statesAreInOrder(Tick &tick)
{
    bool areInOrder = true;
    std::size_t next = 0;
    forEachList(tick, [&](const RuleSlots &slots, const CompiledRules &list) {
        areInOrder = areInOrder && slots.count == list.rules.size() && (slots.count == 0 || slots.first == next);
        next += slots.count;
    });
    return areInOrder && next == tick.world.ruleStates.size();
}

} // namespace

void followRules(Tick &tick, std::vector<RuleState> &spare)
{
    World &world = tick.world;
    if ((tick.config.kinds().triggers() == 0 && world.ruleStates.empty()) ||
        (!tick.wasEdited && statesAreInOrder(tick)))
        return;
    spare.swap(world.ruleStates);
    std::vector<RuleState> &states = world.ruleStates;
    states.clear();
    forEachList(tick, [&](RuleSlots &slots, const CompiledRules &list) {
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
            states.back().isCosmetic = list.rules[i].isCosmetic;
        }
    });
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
    beginNextStep(tick);
    RuleContext context;
    runList(tick, config.kinds().rootRules(), tick.world.progress.rootRules, context, triggers);
    runList(tick, config.levelRules(), tick.world.progress.levelRules, context, triggers);
    for (context.body = 0; context.body < tick.world.bodies.size(); ++context.body) {
        if (triggers == bitOf(Trigger::Always))
            context.body = runBatches(tick, context.body);
        if (context.body < tick.world.bodies.size())
            runRulesOf(tick, context, triggers);
    }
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

void runKeyRules(Tick &tick)
{
    constexpr std::array<GameKeys, limits::players> none{};
    if (tick.pressed != none || tick.released != none)
        runAllRules(tick, bitOf(Trigger::Press) | bitOf(Trigger::Release) | bitOf(Trigger::Special));
}

void runTimedRules(Tick &tick)
{
    const Triggers when = tick.world.progress.isOpening ? 0 : bitOf(Trigger::When);
    const Triggers start = tick.world.revision < revision::startRulesComeFirst ? bitOf(Trigger::Start) : 0;
    runAllRules(tick, start | bitOf(Trigger::Every) | when);
}

void finishEffects(Tick &tick)
{
    // In a cosmetic scope, any pending work belongs to another rule, which will finish it.
    if (tick.isInCosmeticScope)
        return;
    destroyTheDoomed(tick);
    // A body's `start` rules may put more bodies into new states. Those are appended, and the same loop runs their
    // rules.
    if (tick.entrants.empty() || std::exchange(tick.isEntering, true))
        return;
    for (std::size_t i = 0; i < tick.entrants.size(); ++i) // NOLINT(modernize-loop-convert): it grows.
        runRulesOf(tick, {tick.entrants[i]}, bitOf(Trigger::Start));
    tick.entrants.clear();
    tick.isEntering = false;
}

void beginNextStep(Tick &tick)
{
    if (tick.census.noteNextStep())
        placeAttached(tick.world, tick.config.field());
}

std::optional<double> bounceOf(Tick &tick, std::uint32_t body, std::uint32_t other)
{
    const KindTable &kinds = tick.config.kinds();
    for (const CompiledRule &rule : kinds.row(tick.world.bodies[body].kind).rules.rules) {
        if (!tick.budget.spend(1 + std::ssize(rule.effects)))
            break;
        if (rule.trigger != Trigger::Touch || rule.off || !isInItsState(rule, tick.world, body) ||
            !kinds.selects(*rule.with, tick.world.bodies[other].kind))
            continue;
        for (const CompiledEffect &each : rule.effects) {
            if (const auto *bounce = std::get_if<effect::Bounce>(&each.action))
                return evaluateAs(Property::Bounce, bounce->share, tick, {.body = body, .other = other, .impact = 0});
        }
    }
    return {};
}

} // namespace sw
