// Plays a tune round and round. It counts time in the samples that it renders, so no frame or tick can disturb the
// beat.
#pragma once

#include "engine/audio/music/Note.h"
#include "engine/audio/music/Tone.h"
#include "engine/content/Tune.h"

namespace sw::music {

class Sequencer
{
public:
    /// Says what should be playing, and ends a pause. Another tune, or null for none, takes over on the next beat. An
    /// edit of the tune that is playing keeps its place, unless it gives it other chords.
    void play(const Tune *tune);
    /// Goes on from a step of the tune that was asked for last, without waiting for the beat.
    void jumpTo(int step);
    /// Lets the notes die away. The tune will go on from the start of the bar.
    void pause();
    /// The same, but the next tune starts at once, and from its beginning.
    void stop();

    bool isRunning() const { return !m_isPaused && (m_next || !m_piece.tune.name.empty()); }
    /// Whether the last notes have died away too.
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
    std::optional<Piece> m_next; ///< It waits for the beat.
    bool m_isPaused = false;
    int m_step = 0; ///< That began last.
    int m_nextStep = 0;
    double m_secondsToStep = 0;
    std::vector<Sounding> m_sounding;
    std::uint64_t m_tonesMade = 0;
};

} // namespace sw::music
