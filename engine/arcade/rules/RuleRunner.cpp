#include "engine/arcade/rules/RuleRunner.h"

#include "engine/arcade/rules/RuleRun.h"

namespace sw {
namespace {

constexpr int stepsForARule = 3;

/// `start` rules that go on spawning bodies with `start` rules hold a level's other rules up for at most this many
/// ticks.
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
        runRule(tick, rule, world.ruleStates[slots.first + i], context);
    }
}

} // namespace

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
