// A piece of music, as the few numbers from which its notes are composed.
#pragma once

#include "engine/content/Property.h"
#include "engine/content/Shape.h"

namespace sw {

struct Tune {
    static constexpr PropertyRun properties{Property::Mood, Property::DrumsMuted};

    std::string name;
    Properties values;
    Extras extras;

    // The property table has each voice's take and muting side by side, in the order of the voices.
    static constexpr Property takeOf(TuneVoice voice)
    {
        return static_cast<Property>(static_cast<int>(Property::MelodyTake) + 2 * static_cast<int>(voice));
    }
    static constexpr Property mutingOf(TuneVoice voice)
    {
        return static_cast<Property>(static_cast<int>(takeOf(voice)) + 1);
    }

    Mood mood() const { return values.choice<Mood>(Property::Mood); }
    int seed() const { return static_cast<int>(values.number(Property::Seed)); }
    int take(TuneVoice voice) const { return static_cast<int>(values.number(takeOf(voice))); }
    bool isMuted(TuneVoice voice) const { return values.flag(mutingOf(voice)); }

    bool operator==(const Tune &) const = default;
};

static_assert(Tune::mutingOf(TuneVoice::Drums) == Property::DrumsMuted);

} // namespace sw
