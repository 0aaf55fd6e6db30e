#pragma once

#include "engine/audio/music/Note.h"
#include "engine/audio/music/Styles.h"

namespace sw::music {

inline constexpr int degreesPerOctave = 7;
inline constexpr int semitonesPerOctave = 12;

/// The key and the chords, which all the voices of a tune follow. A degree counts the notes of the scale from 0 for the
/// tonic, and goes on into the octaves above and below.
class Harmony
{
public:
    Harmony(const Mode &mode, Random &random);

    int pitchOf(int degree) const;
    /// The degree of the root of the chord at a step, from 0 to 6. A step past the tune's end wraps to its start.
    int rootAt(int step) const;
    /// How many degrees a note lies above the chord's root, from 0 to 6.
    int aboveRoot(int degree, int step) const;
    bool isInChord(int degree, int step) const;

    /// Turns one bar of a rhythm into notes. Each note's `pitch` holds its character from the rhythm. A note that is
    /// held across a change of chord is struck again.
    Notes notesOf(std::string_view rhythm, int bar) const;

private:
    const Mode &m_mode;
    int m_tonic;
    std::string_view m_opening;
    std::string_view m_cadence;
    std::string_view m_bridge;
};

} // namespace sw::music
