// Everyday words for two sorts of condition: "the left key is held" for `stick.x < -0.5`, and "it finds a wall 32 to
// its left" for `at(wall, x - 32, y) > 0`. They are only a way of reading and writing those conditions, and add nothing
// to the file format.
#pragma once

#include "editor/sentences/NameParts.h"

namespace sw {

/// Empty for a condition that has no plain words. Its own words become copies of `words`.
Sentence plainConditionParts(const Editable<Condition> &condition, const Vocabulary &vocabulary, const Part &words);

/// The submenus that write such conditions.
Options plainConditionOptions(const Editable<Condition> &condition, const Vocabulary &vocabulary);

/// Says what was the case when the condition held, or when it did not. Empty for a condition that has no plain words.
QString plainOutcomeText(const Condition &condition, bool held, const Names &names);

} // namespace sw
