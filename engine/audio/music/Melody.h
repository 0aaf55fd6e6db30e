#pragma once

#include "engine/audio/music/Harmony.h"

namespace sw::music {

/// Builds a melody from phrases of two bars, which repeat, answer each other and end in cadences.
Notes composeMelody(const Harmony &harmony, const MelodyRhythms &rhythms, Random &random);

} // namespace sw::music
