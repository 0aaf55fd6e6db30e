#include "engine/audio/music/Tone.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace sw::music {
namespace {

constexpr int concertA = 69;
constexpr double concertAHertz = 440;
constexpr double vibratoHertz = 5.5;
constexpr double faintest = 1e-3; ///< 60 dB below a note's full level.

/// The sine of an angle given in cycles. This approximation by two parabolas is within about 0.1 %, and is several
/// times faster than `std::sin`.
double quickSine(double cycles)
{
    const double x = 1 - 2 * (cycles - std::floor(cycles));
    const double rough = 4 * x * (1 - std::abs(x));
    return rough * (0.775 + 0.225 * std::abs(rough));
}

} // namespace

Tone::Tone(const Instrument &instrument, int pitch, Vec gains, double seconds, std::uint64_t seed)
    : m_instrument(&instrument),
      m_frequency(concertAHertz * std::exp2((pitch - concertA) / 12.0)),
      m_gains(gains * instrument.gain),
      m_heldSeconds(instrument.sustain > 0 ? seconds : infinity),
      m_random(seed)
{
}

bool Tone::isDone() const
{
    return m_level < faintest && (m_age >= m_heldSeconds || m_freshness < faintest);
}

void Tone::addTo(std::span<float> samples, int sampleRate)
{
    const Instrument &instrument = *m_instrument;
    const double seconds = 1.0 / sampleRate;
    const double rise = std::min(seconds / instrument.attack, 1.0);
    const double fall = seconds / instrument.release;
    const double keep = 1 - seconds / instrument.decay;
    const double turn = 2 * std::numbers::pi * instrument.noiseCutoff * seconds;
    const double openness = turn / (1 + turn);
    for (std::size_t i = 0; i + 1 < samples.size(); i += 2) {
        m_age += seconds;
        m_freshness *= keep;
        if (m_age < m_heldSeconds)
            m_level += (instrument.sustain + (1 - instrument.sustain) * m_freshness - m_level) * rise;
        else
            m_level -= m_level * fall;

        // The vibrato grows as a long note decays. A drum's pitch sweep dies away much faster than its loudness.
        const double squared = m_freshness * m_freshness;
        const double vibrato = instrument.vibrato * (1 - m_freshness) * quickSine(m_age * vibratoHertz);
        m_cycles += m_frequency * seconds * (1 + vibrato + instrument.sweep * squared * squared);
        const double depth = instrument.brightness * (0.5 + 0.5 * m_freshness);
        double sample = quickSine(m_cycles + depth * quickSine(m_cycles * instrument.ratio));
        if (instrument.noise > 0) {
            const double white = m_random.within(1);
            m_lowNoise += (white - m_lowNoise) * openness;
            sample += (white - m_lowNoise - sample) * instrument.noise;
        }
        samples[i] += static_cast<float>(sample * m_level * m_gains.x);
        samples[i + 1] += static_cast<float>(sample * m_level * m_gains.y);
    }
}

} // namespace sw::music
