// Reads and writes effects in the words of PlainEffects.h.
#pragma once

#include "editor/sentences/NameParts.h"

namespace sw {

/// The effect with its `of`, and without its other details. Empty if there are no plain words for it.
Sentence plainParts(const Editable<Effect> &effect, const Vocabulary &vocabulary, const Part &words);

/// The options to make it any plain effect that is valid there.
Options plainOptions(const Editable<Effect> &effect, const Vocabulary &vocabulary);
/// Those that few games need, which `plainOptions` leaves out.
Options rarePlainOptions(const Editable<Effect> &effect, const Vocabulary &vocabulary);

/// The options to charge and to flee, each of which takes several effects.
Options chargeOptions(const Editable<std::vector<Effect>> &effects, const Vocabulary &vocabulary);

/// The options to move a body with the stick or the pointer, on one axis or on both.
Options steeringOptions(const Editable<std::vector<Effect>> &effects, const Names &names);

} // namespace sw
