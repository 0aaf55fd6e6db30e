#include "engine/arcade/rules/Batches.h"

#include "engine/arcade/rules/BodyMotion.h"
#include "engine/arcade/rules/Evaluator.h"
#include "engine/arcade/rules/RuleCosts.h"
#include "engine/arcade/rules/Variables.h"

namespace sw {
namespace {

bool isAlways(const CompiledRule &rule)
{
    return rule.trigger == Trigger::Always && !rule.off;
}

bool isTheSameInAnyOrder(const Instruction &instruction)
{
    using enum Quantity;
    constexpr std::array dependOnOthers{Distance, Direction, At, Random};
    return instruction.who.value_or(Who()) == Who() &&
           std::ranges::count(dependOnOthers, instruction.quantity.quantity) == 0;
}

bool onlyMovesItsBody(const CompiledEffect &effect)
{
    const auto *change = std::get_if<effect::Change>(&effect.action);
    return change && isMotion(change->variable.quantity) && change->of.value_or(Who()) == Who() && change->amount &&
           !change->times && !change->lasts && !change->over &&
           std::ranges::all_of(change->amount->program, isTheSameInAnyOrder);
}

bool alwaysJustMovesItsBody(const CompiledRule &rule)
{
    return rule.states.empty() && rule.conditions.empty() && !rule.chance && !rule.cooldown && !rule.once &&
           rule.otherwise.empty() && std::ranges::all_of(rule.effects, onlyMovesItsBody);
}

bool beginsABatch(const World &world, std::uint32_t first)
{
    // An attached part depends on its carrier, and a body that was made in this tick runs no rule.
    const auto belongs = [kind = world.bodies[first].kind](const Body &body) {
        return body.kind == kind && !body.gone && !body.isAttached() && body.rules.count > 0;
    };
    return first + batchSize <= world.bodies.size() &&
           std::ranges::all_of(std::span(world.bodies).subspan(first, batchSize), belongs);
}

void applyToAll(Tick &tick, const effect::Change &change, const Batch &batch)
{
    std::array<double, batchSize> values = evaluate(*change.amount, tick, batch);
    for (std::uint32_t i = 0; change.adds && i < batchSize; ++i)
        values[i] = sumOf(tick, {change.variable, batch[i].body}, values[i]);
    setMotion(tick, std::span(tick.world.bodies).subspan(batch[0].body, batchSize), change.variable.quantity,
              values.data());
}

void runForAll(Tick &tick, const CompiledRule &rule, std::size_t slot, const Batch &batch)
{
    World &world = tick.world;
    tick.events.rules.add(rule.number, rule.key, RuleReport::Outcome::Fired);
    for (const RuleContext &context : batch)
        world.ruleStates[world.bodies[context.body].rules.first + slot].lastRun = world.tick;
    for (const CompiledEffect &effect : rule.effects) {
        if (tick.budget.spend(std::int64_t{batchSize} * (stepsForAnEffect + stepsForATarget)))
            applyToAll(tick, std::get<effect::Change>(effect.action), batch);
    }
}

} // namespace

bool runsInBatches(std::span<const CompiledRule> rules)
{
    return std::ranges::any_of(rules, isAlways) && std::ranges::all_of(rules, [](const CompiledRule &rule) {
               return !isAlways(rule) || alwaysJustMovesItsBody(rule);
           });
}

std::uint32_t runBatches(Tick &tick, std::uint32_t first)
{
    World &world = tick.world;
    const CompiledRules &list = tick.config.kindOf(world.bodies[first]).rules;
    // A `set` must end any timer or transition of the same variable, and batches do not look for those. Batches are not
    // traced either.
    if (!list.runsInBatches || world.phase != Phase::Playing || !world.timers.empty() || !world.transitions.empty() ||
        tick.events.tracer || !beginsABatch(world, first))
        return first;
    const Kind kind = world.bodies[first].kind;
    Batch batch;
    do {
        for (RuleContext &context : batch)
            context.body = first++;
        const bool isAffordable = tick.budget.spend(std::int64_t{batchSize} * stepsForARule * std::ssize(list.rules));
        for (std::size_t slot = 0; isAffordable && slot < list.rules.size(); ++slot) {
            if (isAlways(list.rules[slot]))
                runForAll(tick, list.rules[slot], slot, batch);
        }
    } while (first < world.bodies.size() && world.bodies[first].kind == kind && beginsABatch(world, first));
    return first;
}

} // namespace sw
