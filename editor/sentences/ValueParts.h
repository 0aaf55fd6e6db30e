// The parts of a sentence that show and edit one value, for each type that a value can have.
#pragma once

#include "editor/sentences/NameParts.h"

namespace sw {

Part namePart(const Editable<std::string> &name, ValueType type, const Vocabulary &vocabulary);
Part choicePart(const Editable<double> &index, std::span<const Choice> choices);
Part swatchPart(std::optional<Colour> colour, std::function<Change(std::optional<Colour>)> to);
/// Kinds, tags or states, of which there may be several.
Sentence listParts(const Editable<Value> &list, ValueType type, const Vocabulary &vocabulary);
/// The shapes of an animation, in their order.
Sentence frameParts(const Editable<Value> &frames, const Vocabulary &vocabulary);
/// A number, a formula or, where that is valid, a random number.
Sentence amountParts(const Editable<Value> &amount, const ValueInfo &info, const Vocabulary &vocabulary);

/// What fills the placeholders of a property's phrase.
std::vector<Sentence> fillingsOf(const Editable<Properties> &values, Property property, const Vocabulary &vocabulary);

} // namespace sw
