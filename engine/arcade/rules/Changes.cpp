#include "engine/arcade/rules/Changes.h"

#include "engine/arcade/rules/Evaluator.h"
#include "engine/arcade/rules/RuleCosts.h"
#include "engine/arcade/rules/Targets.h"
#include "engine/arcade/rules/Timers.h"
#include "engine/arcade/rules/Tracer.h"
#include "engine/arcade/rules/Transitions.h"

namespace sw {
namespace {

/// The label of a timed `set`. It is shown under the score of the player who owns the variable, or else under the score
/// of the rule's player.
CopyOnWrite<TimerLabel> labelOf(const effect::Change &change, const Variable &variable, Tick &tick,
                                const RuleContext &context)
{
    if (!change.label)
        return {};
    const CosmeticScope scope(tick, true);
    std::size_t player = variable.holder;
    if (variable.ref.holder() == Holder::Body) {
        const Body &body = tick.world.bodies[variable.holder];
        player = body.hasOwner() ? body.owner : context.player(tick.world);
    }
    return CopyOnWrite(TimerLabel{evaluate(*change.label, tick, context), player});
}

/// A variable holds only the code of a text's pattern, so the body keeps the text itself.
void keepText(Body &body, RuleText text)
{
    std::vector<RuleText> &texts = body.details.edit().texts;
    std::erase_if(texts, [&text](const RuleText &other) { return other.pattern == text.pattern; });
    texts.push_back(std::move(text));
}

/// Updates the variable's timer and transition. Returns whether a transition has started, in which case the caller must
/// not set the value at once.
bool keepTime(Tick &tick, const Variable &variable, const effect::Change &change, std::optional<double> value,
              const RuleContext &context)
{
    World &world = tick.world;
    const VariableKey key = keyOf(variable, tick);
    world.transitions.erase(key);
    if (change.lasts)
        startTimer(tick, variable, toTicks(evaluateAs(Property::For, *change.lasts, tick, context)),
                   labelOf(change, variable, tick, context));
    else if (!change.adds)
        world.timers.erase(key);
    const int ticks = change.over && value ? toTicks(evaluateAs(Property::Over, *change.over, tick, context)) : 0;
    if (ticks > 0)
        startTransition(tick, variable, change, *value, ticks, context);
    return ticks > 0;
}

/// An empty `value` takes away what a rule has set.
void give(Tick &tick, const Variable &variable, const effect::Change &change, std::optional<double> value,
          const RuleContext &context)
{
    const World &world = tick.world;
    if (Tracer *tracer = tick.events.tracer;
        tracer && variable.ref.holder() == Holder::Body && world.bodies[variable.holder].id == tracer->body)
        tracer->writes.push_back({keyOf(variable, tick), change.rule});
    const bool involvesTime = change.lasts || change.over || !world.timers.empty() || !world.transitions.empty();
    if (involvesTime && keepTime(tick, variable, change, value, context))
        return;
    if (change.adds)
        value = sumOf(tick, variable, *value);
    if (const Quantity quantity = variable.ref.quantity; isMotion(quantity))
        setMotion(tick, tick.world.bodies[variable.holder], quantity, *value);
    else
        write(tick, variable, value, context.player(world));
}

void workOutAndGive(Tick &tick, const Variable &variable, const effect::Change &change, const RuleContext &context)
{
    const std::optional<double> value = change.amount ? amountOf(change, tick, context) : std::nullopt;
    if (change.text)
        keepText(tick.world.bodies[variable.holder], evaluate(*change.text, tick, context));
    if (value || !change.amount)
        give(tick, variable, change, value, context);
}

} // namespace

void applyChange(Tick &tick, const effect::Change &change, const RuleContext &context)
{
    if (change.variable.holder() != Holder::Body) {
        if (const std::optional<std::size_t> player = playerOf(change.of, tick, context))
            workOutAndGive(tick, {change.variable, static_cast<std::uint32_t>(*player)}, change, context);
        return;
    }
    const bool isShared = tick.world.revision < revision::amountForEachTarget && change.amount;
    const std::optional<double> shared = isShared ? amountOf(change, tick, context) : std::nullopt;
    forEachTarget(change.of.value_or(Who()), tick, context, [&](std::uint32_t index) {
        if (!tick.budget.spend(stepsForATarget))
            return;
        if (shared)
            give(tick, {change.variable, index}, change, shared, context);
        else
            applyChangeTo(index, tick, change, context);
    });
}

void applyChangeTo(std::uint32_t body, Tick &tick, const effect::Change &change, RuleContext context)
{
    context.target = body;
    workOutAndGive(tick, {change.variable, body}, change, context);
}

} // namespace sw
