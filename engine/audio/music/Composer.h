// Turns a mood and seeds into notes.
//
// A file holds only those numbers, so they must give the same notes in every release and on every machine. Composing
// therefore uses whole numbers and `Random` alone, and `ComposerTest` pins its results. Never change them: add a mood.
#pragma once

#include "engine/audio/music/Note.h"
#include "engine/content/Mood.h"

namespace sw::music {

/// One voice of a tune, in order of time. The mood and `seed` give the key and the chords, which every voice follows.
/// Another `take` gives this voice other notes over those same chords.
Notes compose(Mood mood, int seed, TuneVoice voice, int take);

} // namespace sw::music
