// One sounding note. It mixes noise with a sine wave whose phase is modulated by another sine wave, as in the FM chips
// of arcade machines.
#pragma once

#include "engine/math/Random.h"
#include "engine/math/Vec.h"

#include <span>

namespace sw::music {

/// Attack, decay and release are time constants: the seconds in which the level moves about two thirds of the way to
/// its target.
struct Instrument {
    double gain = 0;
    double attack = 0;
    double decay = 0;
    /// The share of the gain that the note decays to. 0 makes a drum, which fades without being released.
    double sustain = 0;
    double release = 0.02;
    double ratio = 1; ///< The modulator's frequency divided by the note's. A whole number keeps overtones in tune.
    double brightness = 0; ///< How far the phase is modulated at first, in cycles.
    double vibrato = 0; ///< As a share of the frequency.
    double sweep = 0; ///< How far above its frequency the note starts, as a share of that frequency.
    double noise = 0; ///< From 0 to 1.
    double noiseCutoff = 0; ///< Hertz, below which there is little noise.
};

class Tone
{
public:
    /// `gains` are factors for the left and right channels. The note is released after `seconds`, unless it is a drum.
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
    double m_cycles = 0; ///< Cycles of the wave since the note began.
    double m_freshness = 1; ///< The decay envelope, which falls from 1 to 0.
    double m_level = 0; ///< Follows the envelope with a lag, so that nothing clicks.
    double m_lowNoise = 0;
};

} // namespace sw::music
