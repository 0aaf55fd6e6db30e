#pragma once

#include "editor/sentences/NameParts.h"

namespace sw {

/// What a kind, a counter, a sound or a tune states about itself. It is empty for the game and for a level.
Sentence sentenceOf(const Topic &topic, const Vocabulary &vocabulary);

/// What a level changes of the kinds. It is empty for a level that the project lacks.
Sentence overridesSentenceOf(LevelId level, const Vocabulary &vocabulary);

} // namespace sw
