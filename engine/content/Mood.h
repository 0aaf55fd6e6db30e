#pragma once

#include "engine/content/ValueInfo.h"

#include <array>

namespace sw {

/// What a tune feels like. It decides the scale, the rhythms and the instruments.
enum class Mood { Cheerful, Heroic, Driving, Tense, Mysterious, Calm };

inline constexpr std::array moodChoices{
    Choice{"cheerful", Label::tr("cheerful")},     Choice{"heroic", Label::tr("heroic")},
    Choice{"driving", Label::tr("driving")},       Choice{"tense", Label::tr("tense")},
    Choice{"mysterious", Label::tr("mysterious")}, Choice{"calm", Label::tr("calm")}};
static_assert(follows<Mood, moodChoices>());

enum class TuneVoice { Melody, Chords, Bass, Drums };

inline constexpr std::array tuneVoices{TuneVoice::Melody, TuneVoice::Chords, TuneVoice::Bass, TuneVoice::Drums};

} // namespace sw
