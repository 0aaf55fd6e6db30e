// A rule's conditions in words: "speed is less than 15". One that is typed as a single comparison reads so too.
#pragma once

#include "editor/sentences/NameParts.h"

namespace sw {

/// The sentence's own words are made as copies of the part `words`.
Sentence conditionParts(const Editable<Condition> &stated, const Vocabulary &vocabulary, const Part &words);

/// The condition that a quantity starts with when it is chosen.
Condition firstConditionOn(const std::string &quantity, const Vocabulary &vocabulary);

/// The options to test each quantity that is valid there.
Options conditionOptions(const Editable<Condition> &condition, const Vocabulary &vocabulary);

/// Splits a formula that is one comparison into its two sides. Any other condition stays as it is.
Condition asAComparison(const Condition &condition, const Names &names);

} // namespace sw
