// One sounding note. It is a sine whose phase another sine modulates, as in the FM chips of arcade machines, and noise.
#pragma once

#include "engine/math/Random.h"
#include "engine/math/Vec.h"

#include <span>

namespace sw::music {

/// Each time is the seconds in which a level covers about two thirds of its way.
struct Instrument {
    double gain = 0;
    double attack = 0;
    double decay = 0;
    double sustain = 0; ///< The share of the gain that it decays to. With none it is a drum, and rings out.
    double release = 0.02;
    double ratio = 1; ///< Of the modulator's frequency to the note's. A whole number keeps the overtones in tune.
    double brightness = 0; ///< How far the phase is modulated at first, in cycles.
    double vibrato = 0; ///< As a share of the frequency.
    double sweep = 0; ///< How far above its frequency it starts, likewise.
    double noise = 0; ///< From 0 to 1.
    double noiseCutoff = 0; ///< Hertz, below which there is little noise.
};

class Tone
{
public:
    /// `gains` are factors for the left and the right. It is released after `seconds`, unless it is a drum.
    Tone(const Instrument &instrument, int pitch, Vec gains, double seconds, std::uint64_t seed);

    void release() { m_heldSeconds = 0; }
    bool isDone() const;

    /// Adds to interleaved stereo samples.
    void addTo(std::span<float> samples, int sampleRate);

private:
    const Instrument *m_instrument;
    double m_frequency;
    Vec m_gains;
    double m_heldSeconds;
    Random m_random;
    double m_age = 0; ///< Seconds.
    double m_cycles = 0; ///< Since it began.
    double m_freshness = 1; ///< Decays to 0.
    double m_level = 0; ///< Follows the envelope with a lag, so that nothing clicks.
    double m_lowNoise = 0;
};

} // namespace sw::music
