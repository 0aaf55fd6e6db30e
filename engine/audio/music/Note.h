// A tune's notes, and the units in which their times are counted.
#pragma once

#include <vector>

namespace sw::music {

// A step is a sixteenth note.
inline constexpr int stepsPerBeat = 4;
inline constexpr int stepsPerBar = 16;
inline constexpr int barsPerSection = 8;
inline constexpr int stepsPerSection = barsPerSection * stepsPerBar;

/// Every tune has the form A A B A: a theme, the theme with a new answer, a bridge, and the theme again.
inline constexpr int sections = 4;
inline constexpr int bridgeSection = 2;
inline constexpr int barsPerTune = sections * barsPerSection;
inline constexpr int stepsPerTune = sections * stepsPerSection;

enum class Drum { Kick, Snare, Hat, Cymbal };

struct Note {
    int step = 0;
    int length = 1; ///< In steps.
    int pitch = 0; ///< A MIDI note number, where middle C is 60. For the drums it is a `Drum`.
    int loudness = 100; ///< Per cent.

    int end() const { return step + length; }
    bool operator==(const Note &) const = default;
};

using Notes = std::vector<Note>;

} // namespace sw::music
