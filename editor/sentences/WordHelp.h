// What the editor says about each word of the formula language.
#pragma once

#include "engine/content/Names.h"

#include <QString>

namespace sw {

/// A line on a function, a quantity or a word such as `and`. Empty for any other word.
QString helpOnWord(std::string_view word);
QString helpOn(Who::Which who);
/// A line on any quantity, which may also be a property, a setting, a counter or a curve.
QString helpOn(QuantityRef quantity);

/// What a sentence calls a body's property where a rule reads or sets it.
QString nounFor(Property property);

} // namespace sw
