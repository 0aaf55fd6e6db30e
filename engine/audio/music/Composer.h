// Turns a mood and seeds into notes.
//
// A project file holds only the mood and the seeds, so they must give the same notes in every release and on every
// machine. Composing therefore uses only whole numbers and `Random`, and `ComposerTest` pins its results. Never change
// those results. Add a new mood instead.
#pragma once

#include "engine/audio/music/Note.h"
#include "engine/content/Mood.h"

namespace sw::music {

/// The notes of one voice of a tune, in order of time. The mood and `seed` decide the key and the chords, which every
/// voice follows. A different `take` gives this voice different notes over the same chords.
Notes compose(Mood mood, int seed, TuneVoice voice, int take);

} // namespace sw::music
