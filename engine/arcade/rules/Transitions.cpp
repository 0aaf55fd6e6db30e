#include "engine/arcade/rules/Transitions.h"

#include "engine/arcade/rules/Attachments.h"
#include "engine/arcade/rules/Evaluator.h"
#include "engine/arcade/rules/RuleRunner.h"

namespace sw {
namespace {

/// The limit for the whole world. Beyond it, a change is made at once.
constexpr std::size_t mostTransitions = 2 * limits::bodies;

constexpr int stepsForATransition = 10;

bool glides(Quantity quantity)
{
    return quantity == Quantity::X || quantity == Quantity::Y || quantity == Quantity::Angle;
}

bool isAColour(QuantityRef ref)
{
    return ref.quantity == Quantity::Property && infoOf(ref.property()).type == ValueType::Colour;
}

/// A `set` of an angle goes the short way, while an `add` may make many turns.
double endOf(const Transition &transition, const effect::Change &change, double amount)
{
    const Quantity quantity = change.variable.quantity;
    if (change.adds)
        return transition.from + amount;
    const bool isAnAngle = quantity == Quantity::Angle || quantity == Quantity::Heading;
    return isAnAngle ? transition.reached + signedAngle(amount - transition.reached) : amount;
}

NameCode sourceOfAmount(const effect::Change &change)
{
    return (change.amount ? change.amount->source : noName) + (change.times ? change.times->source : noName);
}

/// Advances each transition whose quantity `wants` accepts, and calls `take(variable, value before, value after)`.
template <class Wants, class Take>
void stepEach(Tick &tick, Wants wants, Take take)
{
    auto &all = tick.world.transitions;
    // A write may end other transitions, as when a ship is lost, so the place in the map is found anew each time.
    for (auto entry = all.begin(); entry != all.end();) {
        const VariableKey key = entry->first;
        const std::optional<Variable> variable = wants(key.quantity) ? variableOf(key, tick) : std::nullopt;
        if (!variable || !tick.budget.spend(stepsForATransition)) {
            const bool isOrphaned =
                !variable && wants(key.quantity) && !tick.world.stillHas(static_cast<BodyId>(key.holder));
            entry = isOrphaned ? all.erase(entry) : std::next(entry);
            continue;
        }
        Transition &transition = entry->second;
        const double before = transition.reached;
        const int left = transition.ticks - transition.steps++;
        if (left <= 1)
            transition.reached = transition.to;
        else if (isAColour(variable->ref))
            transition.reached = mixColours(static_cast<Colour>(transition.from), static_cast<Colour>(transition.to),
                                            static_cast<double>(transition.steps) / transition.ticks);
        else
            transition.reached += (transition.to - before) / left;
        const double after = transition.reached;
        if (left <= 1)
            all.erase(entry);
        take(*variable, before, after);
        entry = all.upper_bound(key);
    }
}

void glideBody(Body &body, Quantity quantity, double before, double after, World &world)
{
    // If nothing has held the body up, it gets the exact value, without the rounding errors of adding up the steps.
    constexpr double onTime = 1e-6;
    if (quantity == Quantity::Angle) {
        const double start = body.angleAt(0);
        body.turn = std::clamp(after - before, -limits::angle, limits::angle);
        body.angle = normalisedAngle(std::abs(turnBetween(start, before)) < onTime ? after : start + body.turn);
        return;
    }
    const int axis = quantity == Quantity::X ? 0 : 1;
    const double start = body.positionAt(0)[axis];
    constexpr double longestStep = limits::speed / ticksPerSecond;
    Vec step{0, 0};
    step[axis] = std::clamp(after - before, -longestStep, longestStep);
    if (body.isAttached()) {
        shiftAttached(world, body, step, 0);
        return;
    }
    body.travel[axis] = step[axis];
    body.position[axis] = std::abs(start + step[axis] - after) < onTime ? after : start + step[axis];
    body.glided = true;
}

const effect::Change *findChange(const std::vector<CompiledEffect> &effects, std::size_t number)
{
    for (const CompiledEffect &each : effects) {
        const auto *change = std::get_if<effect::Change>(&each.action);
        if (const auto *pick = std::get_if<effect::Pick>(&each.action))
            change = findChange(pick->options, number);
        if (change && change->over && change->number == number)
            return change;
    }
    return nullptr;
}

/// The effect that began a transition. Null if that effect is no longer in its rule.
const effect::Change *sourceOf(const Transition &transition, const Variable &variable, const LevelConfig &config)
{
    const CompiledRule *rule = config.findRule(transition.rule);
    if (!rule)
        return nullptr;
    const effect::Change *inDo = findChange(rule->effects, transition.number);
    const effect::Change *change = inDo ? inDo : findChange(rule->otherwise, transition.number);
    return change && change->variable == variable.ref && change->amount ? change : nullptr;
}

} // namespace

void startTransition(Tick &tick, const Variable &variable, const effect::Change &change, double value, int ticks,
                     const RuleContext &context)
{
    World &world = tick.world;
    const double now = read(tick, variable);
    Transition transition{.from = now,
                          .reached = now,
                          .ticks = ticks,
                          .rule = change.rule,
                          .number = change.number,
                          .sourceOfTo = sourceOfAmount(change),
                          .sourceOfTicks = change.over->source,
                          .body = idOf(context.body, world),
                          .other = idOf(context.other, world),
                          .player = context.player(world)};
    transition.to = endOf(transition, change, value);
    if (world.transitions.size() < mostTransitions) {
        world.transitions[keyOf(variable, tick)] = transition;
        return;
    }
    tick.hasTooManyRules = true;
    write(tick, variable, transition.to, transition.player);
}

void advanceTransitions(Tick &tick)
{
    if (tick.world.transitions.empty())
        return;
    stepEach(tick, std::not_fn(glides),
             [&tick](const Variable &variable, double /*before*/, double after) { write(tick, variable, after, {}); });
    finishEffects(tick);
}

void glide(Tick &tick)
{
    stepEach(tick, glides, [&tick](const Variable &variable, double before, double after) {
        glideBody(tick.world.bodies[variable.holder], variable.ref.quantity, before, after, tick.world);
    });
}

void followTransitions(Tick &tick)
{
    for (auto &[key, transition] : tick.world.transitions) {
        const std::optional<Variable> variable = variableOf(key, tick);
        const effect::Change *change = variable ? sourceOf(transition, *variable, tick.config) : nullptr;
        if (!change)
            continue;
        const RuleContext context{.body = indexOf(transition.body, tick.world),
                                  .other = indexOf(transition.other, tick.world),
                                  .impact = 0,
                                  .chosenPlayer = transition.player,
                                  .target = variable->ref.holder() == Holder::Body ? variable->holder : nobody};
        if (std::exchange(transition.sourceOfTicks, change->over->source) != change->over->source)
            transition.ticks = toTicks(evaluateAs(Property::Over, *change->over, tick, context));
        if (std::exchange(transition.sourceOfTo, sourceOfAmount(*change)) == sourceOfAmount(*change))
            continue;
        if (const std::optional<double> amount = amountOf(*change, tick, context))
            transition.to = endOf(transition, *change, *amount);
    }
}

} // namespace sw
