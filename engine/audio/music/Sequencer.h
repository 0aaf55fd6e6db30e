// Plays a tune in a loop. Time is counted in rendered samples, so a late frame or tick cannot disturb the beat.
#pragma once

#include "engine/audio/music/Note.h"
#include "engine/audio/music/Tone.h"
#include "engine/content/Tune.h"

namespace sw::music {

class Sequencer
{
public:
    /// Sets the tune to play, or null for silence, and ends a pause. A different tune takes over on the next beat. An
    /// edited version of the current tune carries on from the same step, unless the edit changes its chords.
    void play(const Tune *tune);
    /// Jumps to a step of the tune last passed to `play`, without waiting for the beat.
    void jumpTo(int step);
    /// Lets the sounding notes fade out. The tune will resume from the start of the current bar.
    void pause();
    /// Lets the sounding notes fade out, and forgets the tune. The next tune starts at once, from its beginning.
    void stop();

    bool isRunning() const { return !m_isPaused && (m_next || !m_piece.tune.name.empty()); }
    /// Whether no tune is running and the last notes have faded out.
    bool isSilent() const { return !isRunning() && m_sounding.empty(); }
    /// The step that is being heard. None in silence.
    std::optional<int> step() const;

    /// Adds to interleaved stereo samples.
    void addTo(std::span<float> samples, int sampleRate);

private:
    /// A tune with its notes. One with no name is silence.
    struct Piece {
        Tune tune;
        std::array<Notes, tuneVoices.size()> voices;
    };

    struct Sounding {
        Tone tone;
        TuneVoice voice;
    };

    double secondsPerStep() const;
    void beginStep();
    void strike(const Note &note, TuneVoice voice, Vec gains);

    Piece m_piece;
    std::optional<Piece> m_next; ///< Replaces `m_piece` on the next beat.
    bool m_isPaused = false;
    int m_step = 0; ///< The step that began most recently.
    int m_nextStep = 0;
    double m_secondsToStep = 0;
    std::vector<Sounding> m_sounding;
    std::uint64_t m_tonesMade = 0;
};

} // namespace sw::music
