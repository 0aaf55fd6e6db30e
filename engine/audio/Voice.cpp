#include "engine/audio/Voice.h"

#include "engine/math/Trig.h"

#include <numbers>

namespace sw {
namespace {

constexpr double pi = std::numbers::pi;
constexpr double quickLag = 0.0015; ///< Seconds, for a sound that starts with a snap.
constexpr double slowLag = 0.02; ///< Seconds, for a lasting sound.
constexpr double inaudible = 1e-5;
constexpr int chordNotes = 5; ///< The chord has four pitches, and the last is held for two notes.
constexpr int sirenSwings = 3;

/// The left and right gains for a pan. They give the same loudness at any place between the speakers.
Vec sharesFor(double pan)
{
    const Rotation angle = Rotation::of((std::clamp(pan, -1.0, 1.0) + 1) * 45);
    return {angle.cosine, angle.sine};
}

/// `cycles` is how far the phase goes in one sample.
double tone(Wave wave, double phase, double cycles)
{
    const double sine = Rotation::of(360 * phase).sine;
    // A sudden jump in the waveform would cause aliasing, so each jump is rounded off over a few samples.
    const double softness = 2 * pi * cycles;
    switch (wave) {
    case Wave::Buzz:
        return sine / (0.5 + std::abs(sine));
    case Wave::Square:
        return 0.6 * sine / (softness + std::abs(sine));
    case Wave::Saw:
        return 0.8 * (2 * phase - 1) * std::min(std::min(phase, 1 - phase) / cycles / 2, 1.0);
    case Wave::Sine:
        break;
    }
    return 0.8 * sine;
}

} // namespace

Patch Patch::of(const Properties &sound)
{
    Patch patch{.volume = sound.number(Property::Volume) / 100,
                .pitch = sound.number(Property::Pitch),
                .slide = sound.number(Property::Slide),
                .length = sound.number(Property::Length),
                .noise = sound.number(Property::Noise) / 100};
    patch.wave = sound.choice<Wave>(Property::Wave);
    patch.pattern = sound.choice<Pattern>(Property::Pattern);
    return patch;
}

Patch Patch::of(std::string_view name, const Settings &settings)
{
    constexpr std::array lasting{Sound::Thrust, Sound::Saucer, Sound::Engine};
    Patch patch = of(settings.sound(name));
    patch.lasts = std::ranges::any_of(
        lasting, [name](Sound sound) { return soundTable[static_cast<std::size_t>(sound)].key == name; });
    return patch;
}

Patch Patch::of(Sound sound, const Settings &settings)
{
    return of(soundTable[static_cast<std::size_t>(sound)].key, settings);
}

Voice::Voice(const Patch &patch, double pan, std::uint64_t seed) : m_patch(patch), m_random(seed), m_pan(sharesFor(pan))
{
}

void Voice::sustain(const Patch &patch, double pan)
{
    m_patch = patch;
    m_pan = sharesFor(pan);
    m_released = false;
}

bool Voice::isDone() const
{
    return (m_released || (!m_patch.lasts && m_time >= 1)) && m_gain.x + m_gain.y < inaudible;
}

/// How far along its slide the pitch is, from 0 to 1.
double Voice::progress() const
{
    const auto swing = [](double time) { return std::abs(2 * (time - std::floor(time)) - 1); };
    if (m_patch.lasts)
        return swing(m_time);
    const double time = std::min(m_time, 1.0);
    if (m_patch.pattern != Pattern::Chord)
        return m_patch.pattern == Pattern::Siren ? 1 - swing(time * sirenSwings) : time;
    // The notes of a major chord, as shares of an octave.
    constexpr std::array chord{0.0, 4.0 / 12, 7.0 / 12, 1.0};
    return chord[std::min(static_cast<std::size_t>(time * chordNotes), chord.size() - 1)];
}

double Voice::envelope() const
{
    if (m_released)
        return 0;
    if (m_patch.lasts)
        return 1;
    const double left = std::max(1 - m_time, 0.0);
    return m_patch.pattern == Pattern::Slide ? left * left : std::min(2.5 * left, 1.0);
}

void Voice::addTo(std::span<float> samples, int sampleRate)
{
    const double seconds = 1.0 / sampleRate;
    const double follow = std::min(seconds / (m_patch.lasts ? slowLag : quickLag), 1.0);
    for (std::size_t i = 0; i + 1 < samples.size(); i += 2) {
        const double cycles = std::min(m_patch.pitch * std::exp2(m_patch.slide * progress()) * seconds, 0.4);
        m_phase += cycles;
        m_phase -= std::floor(m_phase);

        // The noise goes through two low-pass stages with a cutoff of six times the pitch. It is then amplified to make
        // up for the loudness that the filter removes.
        const double openness = std::min(2 * pi * 6 * cycles, 0.8);
        m_filter[0] += openness * (m_random.within(1) - m_filter[0]);
        m_filter[1] += openness * (m_filter[0] - m_filter[1]);
        const double noise = m_filter[1] * 1.1 / std::sqrt(openness);

        m_gain += (m_pan * (m_patch.volume * envelope()) - m_gain) * follow;
        const double sample = tone(m_patch.wave, m_phase, cycles) * (1 - m_patch.noise) + noise * m_patch.noise;
        samples[i] += static_cast<float>(sample * m_gain.x);
        samples[i + 1] += static_cast<float>(sample * m_gain.y);
        m_time += seconds / m_patch.length;
    }
}

} // namespace sw
