#pragma once

#include "editor/sentences/NameParts.h"

namespace sw {

/// What a kind, a counter or a sound states about itself. It is empty for the game and for a level.
Sentence sentenceOf(const Topic &topic, const Vocabulary &vocabulary);

} // namespace sw
