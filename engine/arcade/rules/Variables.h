// What `set` and `add` change: a body's motion, properties, state and counters, what a player has, and the view.
#pragma once

#include "engine/arcade/rules/BodyMotion.h"

namespace sw {

/// One of those things, for the rest of this tick. A `VariableKey` names it for longer.
struct Variable {
    QuantityRef ref;
    std::uint32_t holder = 0; ///< The index of a body or of a player.
};

VariableKey keyOf(const Variable &variable, const Tick &tick);
/// None if its body is not on the field, or its counter has been deleted.
std::optional<Variable> variableOf(const VariableKey &key, const Tick &tick);

/// Any quantity of a body, be it one that can be changed or not.
double quantityOf(const Body &body, QuantityRef ref, const Tick &tick);

double read(const Tick &tick, const Variable &variable);
/// What a `write` must be given to bring back the present state. None for a property or a setting that no rule has set.
std::optional<double> valueToRestore(const Tick &tick, const Variable &variable);
/// The value after an `add`.
double sumOf(const Tick &tick, const Variable &variable, double amount);

/// Cuts the value to the variable's range. None takes away what a rule has set. `scorer` gets the points of a body that
/// this destroys.
void write(Tick &tick, const Variable &variable, std::optional<double> value, std::optional<std::size_t> scorer);

} // namespace sw
