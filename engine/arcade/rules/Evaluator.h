// Works formulas out. It allocates nothing, and its cost is one step for each instruction, besides the searches that it
// asks the census for. Every result is finite, and within `limits::value`.
#pragma once

#include "engine/arcade/rules/RuleContext.h"

namespace sw {

/// For `evaluate`, since a number is returned much quicker than an optional one.
double valueOrNaN(const Formula &formula, Tick &tick, const RuleContext &context, Random &random);

/// None if the formula reads a body that is not there. `random` is what `random(A, B)` draws from.
inline std::optional<double> evaluate(const Formula &formula, Tick &tick, const RuleContext &context, Random &random)
{
    const double value = valueOrNaN(formula, tick, context, random);
    return std::isnan(value) ? std::nullopt : std::optional(value);
}

inline std::optional<double> evaluate(const Formula &formula, Tick &tick, const RuleContext &context)
{
    const std::optional<double> number = formula.constant();
    return number ? number : evaluate(formula, tick, context, tick.world.random);
}

/// For each body of a batch. The formula must read no other body.
std::array<double, batchSize> evaluate(const Formula &formula, Tick &tick, const Batch &batch);

/// Cut to what a property of a rule takes, such as the seconds of a wait. A missing body makes it 0 first.
double evaluateAs(Property property, const Formula &formula, Tick &tick, const RuleContext &context);

/// What a `set` or an `add` gives, times its `times`. It must have an amount.
inline std::optional<double> amountOf(const effect::Change &change, Tick &tick, const RuleContext &context)
{
    const std::optional<double> amount = evaluate(*change.amount, tick, context);
    if (!amount || !change.times)
        return amount;
    const std::optional<double> times = evaluate(*change.times, tick, context);
    return times ? std::optional(*amount * *times) : std::nullopt;
}

/// It draws no number from the world, since what is shown must not change the game.
RuleText evaluate(const CompiledText &text, Tick &tick, const RuleContext &context);

} // namespace sw
