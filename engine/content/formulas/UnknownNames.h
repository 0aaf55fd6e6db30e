// Says what is wrong with a name that a formula cannot use in its place, and what was probably meant.
#pragma once

#include "engine/content/Names.h"
#include "engine/content/Problem.h"

namespace sw {

/// What a name's place in a formula asks for.
enum class Sought {
    Value,
    Variable, ///< That a rule can change.
    Function,
    Kind, ///< Or a tag, in a function's brackets.
    Body, ///< Before a dot.
    OfABody, ///< After the dot.
    State,
};

/// `onwards` is the formula's text from the name on.
Problem whyUnknown(const std::string &name, Sought sought, std::string_view onwards, const Names &names);

/// Whether a name with a dot in it is more like a slip for a setting or a word, such as `stick.x`, than like a body's.
bool isNearAValue(const std::string &name, const Names &names);

} // namespace sw
