// Finds every formula in a rule, wherever it stands. Renaming, balancing and the upgrade all go through here.
#pragma once

#include "engine/content/formulas/Parser.h"

namespace sw {

/// Receives a formula's text, which it may change, and the result of parsing that text.
using FormulaVisitor = std::function<void(std::string &text, const ParsedFormula &parsed)>;

/// Visits the formulas in one value of a rule or an effect: an amount, a point, the variable of a `set`, or the braces
/// of a text.
void forEachFormula(Properties &values, Property property, const Names &names, const FormulaVisitor &visit);
void forEachFormula(Condition &condition, const Names &names, const FormulaVisitor &visit);
void forEachFormula(Rule &rule, const Names &names, const FormulaVisitor &visit);

/// The declaration of a value of a rule or an effect. For the `to` of a `set`, it depends on what is set.
ValueInfo declarationIn(const Properties &values, Property property, const Names &names);

/// Whether a condition compares states, which makes its bound a state's name.
bool comparesStates(const Condition &condition, const Names &names);

/// The texts of an amount's or a point's formulas.
inline std::span<const std::string> formulasIn(const Value &value)
{
    return namesIn(value);
}

} // namespace sw
