// The parts of a sentence that show a number or a formula, and take either in its place.
#pragma once

#include "editor/sentences/NameParts.h"
#include "engine/content/formulas/Parser.h"

namespace sw {

/// A part for a number that cannot be a formula.
Part numberPart(const Editable<double> &number, const ValueInfo &info);

/// A number is one part, and so is a lone quantity. Any other formula has a part for each name, number and sign, so
/// that its numbers can be dragged and its names pointed at.
Sentence formulaParts(const Editable<Value> &amount, const ValueInfo &info, const Vocabulary &vocabulary,
                      Wanted wanted = Wanted::Number);

/// The way to type an amount, for a part that shows the amount in some other way.
Part::Typing typingOf(const Editable<Value> &amount, const ValueInfo &info, const Vocabulary &vocabulary,
                      Wanted wanted = Wanted::Number);

/// A text with formulas in braces.
Part textPart(const Editable<std::string> &text, const Vocabulary &vocabulary);

/// Gives a number if the formula is just a number, and otherwise the formula's text.
Value amountFrom(std::string_view formula);
/// The reverse of `amountFrom`.
std::string formulaFrom(const Value &amount);

} // namespace sw
