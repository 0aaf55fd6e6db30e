#pragma once

#include "engine/audio/music/Harmony.h"

namespace sw::music {

/// Phrases of two bars that return, answer each other and end in cadences.
Notes composeMelody(const Harmony &harmony, const MelodyRhythms &rhythms, Random &random);

} // namespace sw::music
