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
    bool lasts = false; ///< It swings to and fro until it is released, and does not fade by itself.

    static Patch of(Sound sound, const Settings &settings);
    /// Of a built-in sound or of an added one.
    static Patch of(std::string_view name, const Settings &settings);
    static Patch of(const Properties &sound);
};

class Voice
{
public:
    /// `pan` goes from -1, left, to 1, right.
    Voice(const Patch &patch, double pan, std::uint64_t seed);

    /// Changes a lasting voice smoothly, and takes back a release.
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
    double m_time = 0; ///< In lengths of the patch.
    double m_phase = 0;
    std::array<double, 2> m_filter{};
    bool m_released = false;
};

} // namespace sw
