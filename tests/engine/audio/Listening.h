// Measures what a mixer renders.
#pragma once

#include "engine/audio/Mixer.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace sw {

/// The left channel of a recording.
struct Recording {
    /// High enough for every note, and low enough to keep the tests quick.
    static constexpr int sampleRate = 12'000;

    std::vector<float> samples;

    /// Renders that many seconds more, in blocks of a size, as a sound device would ask for them.
    Recording &listen(Mixer &mixer, double seconds, std::size_t block = 256)
    {
        for (auto left = static_cast<std::size_t>(std::lround(seconds * sampleRate)); left > 0;) {
            std::vector<float> stereo(2 * std::min(left, block));
            mixer.render(stereo, sampleRate);
            for (std::size_t i = 0; i < stereo.size(); i += 2)
                samples.push_back(stereo[i]);
            left -= stereo.size() / 2;
        }
        return *this;
    }

    Recording between(double from, double to) const
    {
        return {{samples.begin() + std::lround(from * sampleRate), samples.begin() + std::lround(to * sampleRate)}};
    }

    double peak() const
    {
        const auto [least, most] = std::ranges::minmax(samples);
        return std::max(-least, most);
    }

    /// The mean power, in decibels below full scale.
    double level() const
    {
        double sum = 0;
        for (const double sample : samples)
            sum += sample * sample;
        return 10 * std::log10(sum / static_cast<double>(samples.size()));
    }

    /// The largest jump from one sample to the next.
    double steepest() const
    {
        float most = 0;
        for (std::size_t i = 1; i < samples.size(); ++i)
            most = std::max(most, std::abs(samples[i] - samples[i - 1]));
        return most;
    }

    /// The power at a MIDI pitch, by a Fourier sum under a Hann window.
    double powerAt(int pitch) const
    {
        constexpr double turn = 2 * std::numbers::pi;
        const double cycles = 440 * std::exp2((pitch - 69) / 12.0) / sampleRate;
        double real = 0;
        double imaginary = 0;
        for (double i = 0; const double sample : samples) {
            const double windowed = sample * (1 - std::cos(turn * i / static_cast<double>(samples.size())));
            real += windowed * std::cos(turn * cycles * i);
            imaginary += windowed * std::sin(turn * cycles * i);
            ++i;
        }
        return real * real + imaginary * imaginary;
    }
};

inline Recording recorded(Mixer &mixer, double seconds)
{
    return Recording().listen(mixer, seconds);
}

} // namespace sw
