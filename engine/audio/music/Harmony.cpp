#include "engine/audio/music/Harmony.h"

namespace sw::music {
namespace {

// From D to A above middle C, which keeps the melody where small speakers play it well.
constexpr int lowestTonic = 62;
constexpr int highestTonic = 69;

/// A degree reduced to the range 0 to 6. This also works for a negative degree, which lies below the tonic.
int withinOctave(int degree)
{
    return (degree % degreesPerOctave + degreesPerOctave) % degreesPerOctave;
}

/// The first and third beats are the loudest, and notes between the beats the softest.
int loudnessAt(int step)
{
    if (step % (2 * stepsPerBeat) == 0)
        return 100;
    return step % stepsPerBeat == 0 ? 90 : 80;
}

} // namespace

Harmony::Harmony(const Mode &mode, Random &random)
    : m_mode(mode),
      m_tonic(random.integer(lowestTonic, highestTonic)),
      m_opening(pickFrom(mode.openings, random)),
      m_cadence(pickFrom(mode.cadences, random)),
      m_bridge(pickFrom(mode.bridges, random))
{
}

int Harmony::pitchOf(int degree) const
{
    const int octave = (degree - withinOctave(degree)) / degreesPerOctave;
    return m_tonic + octave * semitonesPerOctave + m_mode.semitones[static_cast<std::size_t>(withinOctave(degree))];
}

int Harmony::rootAt(int step) const
{
    const auto bar = static_cast<std::size_t>(step / stepsPerBar % barsPerSection);
    if (step / stepsPerSection == bridgeSection)
        return m_bridge[bar] - '1';
    // The theme has two halves of four bars, which begin alike. Only the second half ends on the tonic.
    if (bar == barsPerSection - 1)
        return 0;
    if (bar == barsPerSection - 2)
        return m_cadence[step % stepsPerBar < stepsPerBar / 2 ? 0 : 1] - '1';
    return m_opening[bar % m_opening.size()] - '1';
}

int Harmony::aboveRoot(int degree, int step) const
{
    return withinOctave(degree - rootAt(step));
}

bool Harmony::isInChord(int degree, int step) const
{
    const int interval = aboveRoot(degree, step);
    return interval == 0 || interval == 2 || interval == 4;
}

Notes Harmony::notesOf(std::string_view rhythm, int bar) const
{
    Notes notes;
    int step = bar * stepsPerBar;
    for (const char symbol : rhythm) {
        if (symbol == '-' && rootAt(step) == rootAt(step - 1))
            ++notes.back().length;
        else if (symbol != '.')
            notes.push_back({step, 1, symbol == '-' ? notes.back().pitch : symbol, loudnessAt(step)});
        ++step;
    }
    return notes;
}

} // namespace sw::music
