// A rule's conditions in words: "speed is under 15". One that is typed as a single comparison reads so too.
#pragma once

#include "editor/sentences/NameParts.h"

namespace sw {

/// `words` is what its own words are copies of.
Sentence conditionParts(const Editable<Condition> &stated, const Vocabulary &vocabulary, const Part &words);

/// What is first asked of a quantity when it is chosen.
Condition firstConditionOn(const std::string &quantity, const Vocabulary &vocabulary);

/// The options to test each quantity that is valid there.
Options conditionOptions(const Editable<Condition> &condition, const Vocabulary &vocabulary);

/// A formula that is one comparison, as its two sides. Any other condition stays as it is.
Condition asAComparison(const Condition &condition, const Names &names);

} // namespace sw
