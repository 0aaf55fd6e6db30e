// The synthesiser: a tone and a filtered noise, which slide in pitch together.
#pragma once

#include "engine/content/Kind.h"
#include "engine/content/Settings.h"
#include "engine/math/Random.h"

namespace sw {

struct Patch {
    double volume = 0; ///< From 0 to 1.
    double pitch = 440;
    double slide = 0;
    double length = 0.1;
    double noise = 0; ///< From 0 to 1.
    Wave wave = Wave::Buzz;
    Pattern pattern = Pattern::Slide;
    /// The pitch swings up and down until the voice is released, and the sound does not fade by itself.
    bool lasts = false;

    static Patch of(Sound sound, const Settings &settings);
    /// `name` is that of a built-in sound, or of a sound that the project adds.
    static Patch of(std::string_view name, const Settings &settings);
    static Patch of(const Properties &sound);
};

class Voice
{
public:
    /// `pan` goes from -1, left, to 1, right.
    Voice(const Patch &patch, double pan, std::uint64_t seed);

    /// Changes a lasting voice smoothly. If the voice was released, it sounds again.
    void sustain(const Patch &patch, double pan);
    void release() { m_released = true; }
    bool isDone() const;

    /// Adds to interleaved stereo samples.
    void addTo(std::span<float> samples, int sampleRate);

private:
    double progress() const;
    double envelope() const;

    Patch m_patch;
    Random m_random;
    Vec m_pan; ///< The left and right shares.
    Vec m_gain{0, 0}; ///< Follows the wanted gains with a short lag, so that nothing clicks.
    double m_time = 0; ///< Time since the start, as a multiple of the patch's length.
    double m_phase = 0;
    std::array<double, 2> m_filter{};
    bool m_released = false;
};

} // namespace sw
