#include "engine/audio/music/Sequencer.h"

#include "engine/audio/music/Composer.h"
#include "engine/audio/music/Instruments.h"

#include <cmath>

namespace sw::music {
namespace {

/// The left and right gains of each voice. The melody and the chords stand a little apart.
constexpr std::array<Vec, tuneVoices.size()> places{Vec(1.1, 0.9), Vec(0.75, 1.2), Vec(1, 1), Vec(1, 1)};

/// The melody's echo comes this many steps later. It is softer, and on the other side.
constexpr int echoSteps = 3;
constexpr int longestEcho = 2; ///< Steps. A longer one would blur the next note.
constexpr Vec echoPlace(0.5, 1.3);

/// A note ends this many steps early, so that a repeated note is heard as two notes.
constexpr double gapSteps = 0.3;

bool haveTheSameChords(const Tune &a, const Tune &b)
{
    return a.name == b.name && a.mood() == b.mood() && a.seed() == b.seed();
}

} // namespace

void Sequencer::play(const Tune *tune)
{
    m_isPaused = false;
    const Tune silence;
    const Tune &wanted = tune ? *tune : silence;
    if (const Tune &known = m_next ? m_next->tune : m_piece.tune;
        wanted.name == known.name && wanted.values == known.values)
        return;

    Piece piece{{wanted.name, wanted.values}};
    for (const TuneVoice voice : tuneVoices) {
        if (tune && !tune->isMuted(voice))
            piece.voices[static_cast<std::size_t>(voice)] =
                compose(tune->mood(), tune->seed(), voice, tune->take(voice));
    }
    if (!haveTheSameChords(wanted, m_piece.tune)) {
        m_next = std::move(piece);
        return;
    }
    m_piece = std::move(piece);
    m_next.reset();
    for (Sounding &each : m_sounding) {
        if (wanted.isMuted(each.voice))
            each.tone.release();
    }
}

void Sequencer::jumpTo(int step)
{
    for (Sounding &each : m_sounding)
        each.tone.release();
    if (m_next)
        m_piece = std::move(*m_next);
    m_next.reset();
    m_step = step;
    m_nextStep = step;
    m_secondsToStep = 0;
}

void Sequencer::pause()
{
    jumpTo(m_next ? 0 : m_step - m_step % stepsPerBar);
    m_isPaused = true;
}

void Sequencer::stop()
{
    jumpTo(0);
    m_piece = {};
}

std::optional<int> Sequencer::step() const
{
    if (m_isPaused || m_piece.tune.name.empty())
        return {};
    return m_step;
}

double Sequencer::secondsPerStep() const
{
    return 60 / (m_piece.tune.values.number(Property::Tempo) * stepsPerBeat);
}

void Sequencer::strike(const Note &note, TuneVoice voice, Vec gains)
{
    const Band &band = bandTable[static_cast<std::size_t>(m_piece.tune.mood())];
    const bool isADrum = voice == TuneVoice::Drums;
    const auto drum = static_cast<std::size_t>(note.pitch);
    gains *= note.loudness / 100.0 * m_piece.tune.values.number(Property::TuneVolume) / 100;
    m_sounding.push_back({Tone(isADrum ? drumKit[drum] : *band.pitched[static_cast<std::size_t>(voice)],
                               isADrum ? drumPitches[drum] : note.pitch, isADrum ? gains * band.drums : gains,
                               (note.length - gapSteps) * secondsPerStep(), ++m_tonesMade),
                          voice});
}

void Sequencer::beginStep()
{
    if (m_next && m_nextStep % stepsPerBeat == 0)
        jumpTo(0);
    if (!isRunning())
        return;
    m_step = m_nextStep;
    const double echo = bandTable[static_cast<std::size_t>(m_piece.tune.mood())].echo;
    for (const TuneVoice voice : tuneVoices) {
        const auto index = static_cast<std::size_t>(voice);
        for (const Note &note : m_piece.voices[index]) {
            if (note.step == m_step)
                strike(note, voice, places[index]);
            else if (voice == TuneVoice::Melody && note.step + echoSteps == m_step)
                strike({m_step, std::min(note.length, longestEcho), note.pitch, note.loudness}, voice,
                       echoPlace * echo);
        }
    }
    m_nextStep = (m_step + 1) % stepsPerTune;
    m_secondsToStep += secondsPerStep();
}

void Sequencer::addTo(std::span<float> samples, int sampleRate)
{
    while (samples.size() >= 2) {
        if (isRunning() && m_secondsToStep <= 0)
            beginStep();
        std::size_t frames = samples.size() / 2;
        if (isRunning()) {
            // A step may overrun by a fraction of a sample. The next step is that much shorter, so the beat never
            // drifts.
            frames = std::min(frames, static_cast<std::size_t>(std::ceil(m_secondsToStep * sampleRate)));
            m_secondsToStep -= static_cast<double>(frames) / sampleRate;
        }
        for (Sounding &each : m_sounding)
            each.tone.addTo(samples.first(2 * frames), sampleRate);
        std::erase_if(m_sounding, [](const Sounding &each) { return each.tone.isDone(); });
        samples = samples.subspan(2 * frames);
    }
}

} // namespace sw::music
