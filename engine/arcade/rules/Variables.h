// What `set` and `add` change: a body's motion, properties, state and counters, what a player has, and the view.
#pragma once

#include "engine/arcade/rules/BodyMotion.h"

namespace sw {

/// A variable, identified for the rest of this tick only. A `VariableKey` stays valid for longer.
struct Variable {
    QuantityRef ref;
    std::uint32_t holder = 0; ///< The index of a body or of a player.
};

VariableKey keyOf(const Variable &variable, const Tick &tick);
/// Returns nothing if the variable's body is not on the field, or its counter has been deleted.
std::optional<Variable> variableOf(const VariableKey &key, const Tick &tick);

/// Reads any quantity of a body, including those that rules cannot change.
double quantityOf(const Body &body, QuantityRef ref, const Tick &tick);

double read(const Tick &tick, const Variable &variable);
/// The value that `write` needs to restore the present state. Empty for a property or a setting that no rule has set.
std::optional<double> valueToRestore(const Tick &tick, const Variable &variable);
/// The value after an `add`.
double sumOf(const Tick &tick, const Variable &variable, double amount);

/// Clamps the value to the variable's range and writes it. An empty `value` takes away what a rule has set. If the
/// write destroys a body, `scorer` gets its points.
void write(Tick &tick, const Variable &variable, std::optional<double> value, std::optional<std::size_t> scorer);

} // namespace sw
