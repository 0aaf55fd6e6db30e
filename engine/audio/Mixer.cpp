#include "engine/audio/Mixer.h"

namespace sw {
namespace {

/// In a din a new sound is dropped: cutting off an old one would click.
constexpr std::size_t mostVoices = 24;

constexpr double volumeLag = 0.01; ///< Seconds.
constexpr double ceiling = 0.95;

/// Holds a lock, if there is one, for as long as the result lives.
auto hold(Mixer::Lock *lock)
{
    if (lock)
        lock->lock();
    return std::unique_ptr<Mixer::Lock, decltype([](Mixer::Lock *held) { held->unlock(); })>(lock);
}

} // namespace

void Mixer::play(const Patch &patch, double pan)
{
    const auto guard = hold(m_lock);
    if (patch.volume > 0 && m_playing.size() < mostVoices)
        m_playing.push_back({Voice(patch, pan, ++m_voicesMade), {}, patch.lasts ? 1 : infinity});
}

void Mixer::sustain(Sound sound, const Patch &patch, double pan)
{
    const auto guard = hold(m_lock);
    if (const auto found = std::ranges::find(m_playing, sound, &Playing::sustained); found != m_playing.end())
        found->voice.sustain(patch, pan);
    else
        m_playing.push_back({Voice(patch, pan, ++m_voicesMade), sound});
}

void Mixer::release(Sound sound)
{
    const auto guard = hold(m_lock);
    if (const auto found = std::ranges::find(m_playing, sound, &Playing::sustained); found != m_playing.end())
        found->voice.release();
}

void Mixer::setVolume(double volume)
{
    const auto guard = hold(m_lock);
    m_volume = volume * volume; // Closer to how loudness is heard.
}

void Mixer::clear()
{
    const auto guard = hold(m_lock);
    m_playing.clear();
}

void Mixer::render(std::span<float> samples, int sampleRate)
{
    const auto guard = hold(m_lock);
    std::ranges::fill(samples, 0.0F);
    if (m_playing.empty()) {
        m_gain = m_volume;
        return;
    }
    for (Playing &playing : m_playing) {
        playing.voice.addTo(samples, sampleRate);
        playing.secondsLeft -= static_cast<double>(samples.size()) / (2 * sampleRate);
        if (playing.secondsLeft <= 0)
            playing.voice.release();
    }
    std::erase_if(m_playing, [](const Playing &playing) { return playing.voice.isDone(); });

    const double follow = 1 / (volumeLag * 2 * sampleRate);
    for (float &sample : samples) {
        m_gain += (m_volume - m_gain) * follow;
        sample = static_cast<float>(ceiling * std::tanh(sample * m_gain));
    }
}

} // namespace sw
