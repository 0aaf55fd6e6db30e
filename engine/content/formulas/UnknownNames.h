// Says what is wrong with a name that a formula cannot use in its place, and what was probably meant.
#pragma once

#include "engine/content/Names.h"
#include "engine/content/Problem.h"

namespace sw {

/// What a name's place in a formula asks for.
enum class Sought {
    Value,
    Variable, ///< A quantity that a rule can change.
    Function,
    Kind, ///< A kind or a tag, in a function's brackets.
    Body, ///< A body, before a dot.
    OfABody, ///< A body's quantity, after the dot.
    State,
};

/// `onwards` is the formula's text from the name on.
Problem whyUnknown(const std::string &name, Sought sought, std::string_view onwards, const Names &names);

/// Whether a name with a dot looks more like a misspelt setting or word, such as `stick.x`, than like a body's
/// quantity.
bool isNearAValue(const std::string &name, const Names &names);

} // namespace sw
