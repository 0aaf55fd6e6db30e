// What a `set` gives, which has the type of whatever is set: a number, a switch, a colour, a choice or a name.
#pragma once

#include "editor/sentences/NameParts.h"

namespace sw {

/// A new `spawn` of a kind's rule fires a bullet at this speed.
inline constexpr double firstShotSpeed = 200;

/// The `to` of a `set`.
Sentence newValueParts(const Editable<Properties> &values, const Vocabulary &vocabulary);

/// What a variable is first set to when it is chosen.
Value firstValueFor(QuantityRef variable, const Vocabulary &vocabulary);

/// An effect's values. When another variable is chosen, the other values adapt to it, so that every variable can be
/// offered.
Editable<Properties> valuesOf(const Editable<Effect> &effect, const Vocabulary &vocabulary);

/// One of the things that a `spawn` sets in each new body or, for an index past the end, one more.
Editable<Effect> spawnPartAt(const Editable<Effect> &spawn, std::size_t index);

} // namespace sw
