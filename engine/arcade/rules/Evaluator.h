// Evaluates formulas. It allocates nothing. Its cost grows with the number of instructions, plus the searches that it
// asks the census for. Every result is finite, and within `limits::value`.
#pragma once

#include "engine/arcade/rules/RuleContext.h"

namespace sw {

/// The implementation of `evaluate`. It returns NaN for no value, because that is much quicker than an optional.
double valueOrNaN(const Formula &formula, Tick &tick, const RuleContext &context, Random &random);

/// Returns nothing if the formula reads a body that is not there. `random(A, B)` draws from `random`.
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

/// Evaluates a formula for each body of a batch. The formula must read no other body.
std::array<double, batchSize> evaluate(const Formula &formula, Tick &tick, const Batch &batch);

/// Evaluates a formula and clamps the result to a property's range, such as that of a wait's seconds. A formula that
/// reads a missing body counts as 0.
double evaluateAs(Property property, const Formula &formula, Tick &tick, const RuleContext &context);

/// The amount of a `set` or an `add`, multiplied by its `times`. The change must have an amount.
inline std::optional<double> amountOf(const effect::Change &change, Tick &tick, const RuleContext &context)
{
    const std::optional<double> amount = evaluate(*change.amount, tick, context);
    if (!amount || !change.times)
        return amount;
    const std::optional<double> times = evaluate(*change.times, tick, context);
    return times ? std::optional(*amount * *times) : std::nullopt;
}

/// Fills in a text. It uses a copy of the world's random numbers, since what is shown must not change the game.
RuleText evaluate(const CompiledText &text, Tick &tick, const RuleContext &context);

} // namespace sw
