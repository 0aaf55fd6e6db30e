// Gives pitches to the rhythm of a phrase. Breaking one of the usual rules of melody has a cost, and the sequence of
// pitches with the lowest total cost is chosen.
#pragma once

#include "engine/audio/music/Harmony.h"

#include <optional>

namespace sw::music {

inline constexpr int barsPerPhrase = 2;

enum class Ending {
    Free,
    Open, ///< A half cadence: it rests on a note other than the tonic.
    Closed, ///< A full cadence: it steps to the tonic.
};

struct PhrasePlan {
    Notes rhythm;
    std::string_view contour; ///< Three digits: the degrees, from 0, to aim for at the start, the middle and the end.
    Ending ending = Ending::Free;
    std::optional<int> degreeBefore; ///< The degree of the note just before the phrase.
    /// An earlier phrase to imitate. Where the two rhythms match, the new phrase prefers the same intervals.
    Notes model;
};

/// The rhythm's notes, each with a degree in place of a pitch.
Notes shapePhrase(const PhrasePlan &plan, const Harmony &harmony, Random &random);

} // namespace sw::music
