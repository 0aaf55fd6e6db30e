// The instrument that plays each voice in each mood.
#pragma once

#include "engine/audio/music/Note.h"
#include "engine/audio/music/Tone.h"
#include "engine/content/Mood.h"

namespace sw::music {

// clang-format off
//                                    gain  attack  decay  sustain release ratio brightness, vibrato
inline constexpr Instrument reed     {0.085, 0.003, 0.25,  0.65,   0.03,   2,    0.24, 0.005};
inline constexpr Instrument brass    {0.090, 0.012, 0.35,  0.75,   0.04,   1,    0.42, 0.005};
inline constexpr Instrument lead     {0.085, 0.003, 0.30,  0.70,   0.03,   1,    0.50, 0.006};
inline constexpr Instrument glass    {0.100, 0.004, 0.45,  0.45,   0.08,   3,    0.16, 0.008};
inline constexpr Instrument bell     {0.130, 0.002, 0.60,  0.10,   0.20,   4,    0.15};
inline constexpr Instrument flute    {0.095, 0.025, 0.50,  0.75,   0.08,   1,    0.14, 0.005};
inline constexpr Instrument pluck    {0.110, 0.002, 0.13,  0.20,   0.04,   1,    0.30};
inline constexpr Instrument horns    {0.080, 0.010, 0.30,  0.55,   0.05,   1,    0.27};
inline constexpr Instrument keys     {0.052, 0.004, 0.55,  0.35,   0.18,   2,    0.12};
inline constexpr Instrument slapBass {0.120, 0.002, 0.16,  0.45,   0.015,  1,    0.48};
inline constexpr Instrument roundBass{0.105, 0.006, 0.60,  0.50,   0.04,   1,    0.28};

inline constexpr std::array drumKit{
    Instrument{.gain = 0.22, .attack = 0.001, .decay = 0.06, .sweep = 3},
    Instrument{.gain = 0.18, .attack = 0.001, .decay = 0.05, .ratio = 1.5, .brightness = 0.3, .sweep = 0.6,
               .noise = 0.7, .noiseCutoff = 700},
    Instrument{.gain = 0.07, .attack = 0.001, .decay = 0.018, .noise = 1, .noiseCutoff = 6000},
    Instrument{.gain = 0.04, .attack = 0.002, .decay = 0.3, .noise = 1, .noiseCutoff = 4500},
};
// clang-format on
inline constexpr std::array drumPitches{31, 54, 0, 0};
static_assert(drumKit.size() == static_cast<std::size_t>(Drum::Cymbal) + 1 && drumPitches.size() == drumKit.size());

struct Band {
    std::string_view key; ///< The key of the mood that this band plays.
    std::array<const Instrument *, 3> pitched; ///< Indexed by `TuneVoice`.
    double drums = 1; ///< A factor on the drums' loudness.
    double echo = 0; ///< The loudness of the melody's echo, as a share of the melody's.
};

inline constexpr std::array bandTable{
    Band{"cheerful", {&reed, &pluck, &slapBass}, 0.9, 0.12},   Band{"heroic", {&brass, &horns, &slapBass}, 1, 0.15},
    Band{"driving", {&lead, &pluck, &slapBass}, 1, 0.2},       Band{"tense", {&glass, &horns, &slapBass}, 0.9, 0.3},
    Band{"mysterious", {&bell, &keys, &roundBass}, 0.7, 0.35}, Band{"calm", {&flute, &keys, &roundBass}, 0.7, 0.2},
};
static_assert(follows<Mood, bandTable>());

} // namespace sw::music
