// The parts of a sentence that show a number or a formula, and take either in its place.
#pragma once

#include "editor/sentences/NameParts.h"
#include "engine/content/formulas/Parser.h"

namespace sw {

/// One that takes no formula.
Part numberPart(const Editable<double> &number, const ValueInfo &info);

/// A number is one part, and so is a lone quantity. Any other formula has a part for each name, number and sign, so
/// that its numbers can be dragged and its names pointed at.
Sentence formulaParts(const Editable<Value> &amount, const ValueInfo &info, const Vocabulary &vocabulary,
                      Wanted wanted = Wanted::Number);

/// For a part that shows an amount in some other way.
Part::Typing typingOf(const Editable<Value> &amount, const ValueInfo &info, const Vocabulary &vocabulary,
                      Wanted wanted = Wanted::Number);

/// A text with formulas in braces.
Part textPart(const Editable<std::string> &text, const Vocabulary &vocabulary);

/// A formula that is just a number as that number, and any other as its text.
Value amountFrom(std::string_view formula);
/// The reverse, for a number or a formula.
std::string formulaFrom(const Value &amount);

} // namespace sw
