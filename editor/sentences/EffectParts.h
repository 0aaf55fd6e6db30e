// The second half of a rule's sentence: what it does.
#pragma once

#include "editor/sentences/NameParts.h"

namespace sw {

/// The list, and an adder whose menu ends with `more`.
Sentence effectsParts(const Editable<std::vector<Effect>> &effects, const Vocabulary &vocabulary,
                      const std::function<Options()> &more = {});

/// An option for each effect that is valid in the list.
Options newEffectOptions(const Editable<std::vector<Effect>> &effects, const Vocabulary &vocabulary);

/// Whether no list is too long, and no `pick` too deep.
bool fitsInAFile(const std::vector<Effect> &effects, std::size_t depth = 0);

} // namespace sw
