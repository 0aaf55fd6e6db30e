#include "engine/arcade/rules/Waits.h"

#include "engine/arcade/rules/Evaluator.h"
#include "engine/arcade/rules/RuleRun.h"

namespace sw {
namespace {

RuleContext contextAfter(const Wait &wait, RuleContext context, const World &world)
{
    context.other = indexOf(wait.other, world);
    context.impact = wait.impact;
    context.chosenPlayer = wait.player;
    return context;
}

/// An edit may have taken the wait out of its rule.
bool isObsolete(const Wait &wait, const CompiledRule *rule)
{
    return !rule || rule->off || wait.number >= rule->waits.size();
}

/// If the wait's seconds were edited, returns the wait with its new length.
std::optional<Wait> edited(const Wait &wait, const CompiledRule &rule, Tick &tick, const RuleContext &context)
{
    const Amount &seconds = rule.waits[wait.number].seconds;
    if (wait.source == seconds.source)
        return {};
    Wait changed = wait;
    changed.source = seconds.source;
    changed.ticks = toTicks(evaluateAs(Property::Wait, seconds, tick, contextAfter(wait, context, tick.world)));
    return changed;
}

bool isDue(const Wait &wait, const CompiledRule &rule, const Tick &tick, const RuleContext &context)
{
    return tick.world.tick - wait.from >= wait.ticks && canRun(tick.world, rule.trigger, context);
}

void runWaitsOf(Tick &tick, const CompiledRules &list, RuleSlots slots, const RuleContext &context)
{
    for (std::uint32_t i = 0; i < slots.count; ++i) {
        RuleState &state = tick.world.ruleStates[slots.first + i];
        const CompiledRule &rule = list.rules[i];
        if (state.wait && isObsolete(*state.wait, &rule))
            state.wait = {};
        if (!state.wait)
            continue;
        if (const std::optional<Wait> changed = edited(*state.wait, rule, tick, context))
            state.wait.edit() = *changed;
        if (!isDue(*state.wait, rule, tick, context))
            continue;
        const CosmeticScope scope(tick, rule.isCosmetic);
        const Wait wait = *std::exchange(state.wait, {});
        resumeRule(tick, rule, state, wait, contextAfter(wait, context, tick.world));
    }
}

void runLastWaits(Tick &tick)
{
    // A resumed rule may wait again, or destroy a body whose rule waits. Both add to the list, so take the due waits
    // out first.
    std::vector<LastWait> due;
    std::erase_if(tick.world.lastWaits, [&](LastWait &last) {
        const CompiledRule *rule = tick.config.findRule(last.rule);
        if (isObsolete(last.wait, rule))
            return true;
        const RuleContext context{.remains = &last.body};
        last.wait = edited(last.wait, *rule, tick, context).value_or(last.wait);
        if (!isDue(last.wait, *rule, tick, context))
            return false;
        due.push_back(last);
        return true;
    });
    for (const LastWait &last : due) {
        RuleState unused;
        const CosmeticScope scope(tick, last.isCosmetic);
        resumeRule(tick, *tick.config.findRule(last.rule), unused, last.wait,
                   contextAfter(last.wait, {.remains = &last.body}, tick.world));
    }
}

} // namespace

void startWait(Tick &tick, const CompiledRule &rule, RuleState &state, std::size_t number, Players players,
               const RuleContext &context)
{
    World &world = tick.world;
    const Amount &seconds = rule.waits[number].seconds;
    const Wait wait{number,
                    world.tick,
                    toTicks(evaluateAs(Property::Wait, seconds, tick, context)),
                    seconds.source,
                    idOf(context.other, world),
                    players,
                    context.player(world),
                    context.impact};
    if (rule.trigger != Trigger::Destroyed) {
        state.wait = CopyOnWrite(wait);
    } else if (world.lastWaits.size() < limits::bodies) {
        Body remains = context.remains ? *context.remains : tick.asNow(context.body);
        remains.travel = {0, 0};
        remains.turn = 0;
        world.lastWaits.push_back({rule.key, std::move(remains), wait, rule.isCosmetic});
    } else {
        tick.hasTooManyRules = true;
    }
}

void runWaitsThatAreDue(Tick &tick)
{
    World &world = tick.world;
    const LevelConfig &config = tick.config;
    if (!config.uses().waits && !tick.wasEdited)
        return;
    runWaitsOf(tick, config.kinds().rootRules(), world.progress.rootRules, {});
    runWaitsOf(tick, config.levelRules(), world.progress.levelRules, {});
    for (std::uint32_t index = 0; index < world.bodies.size(); ++index)
        runWaitsOf(tick, config.kindOf(world.bodies[index]).rules, world.bodies[index].rules, {index});
    runLastWaits(tick);
}

} // namespace sw
