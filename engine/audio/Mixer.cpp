#include "engine/audio/Mixer.h"

namespace sw {
namespace {

/// When this many sounds are playing, a new one is dropped, because cutting off an old one would click.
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

void Mixer::playMusic(const Tune *tune)
{
    const auto guard = hold(m_lock);
    if (m_audition.isRunning())
        m_music.pause();
    else
        m_music.play(tune);
}

void Mixer::pauseMusic()
{
    const auto guard = hold(m_lock);
    m_music.pause();
}

void Mixer::stopMusic()
{
    const auto guard = hold(m_lock);
    m_music.stop();
}

void Mixer::audition(const Tune *tune, std::optional<int> fromStep)
{
    const auto guard = hold(m_lock);
    if (tune)
        m_audition.play(tune);
    else
        m_audition.stop();
    if (fromStep)
        m_audition.jumpTo(*fromStep);
}

std::optional<int> Mixer::auditionStep() const
{
    const auto guard = hold(m_lock);
    return m_audition.step();
}

void Mixer::setVolume(double volume)
{
    const auto guard = hold(m_lock);
    m_volume = volume * volume; // Closer to how loudness is heard.
}

void Mixer::setMusicVolume(double volume)
{
    const auto guard = hold(m_lock);
    m_musicVolume = volume * volume;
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
    if (m_playing.empty() && m_music.isSilent() && m_audition.isSilent()) {
        m_gain = m_volume;
        m_musicGain = m_musicVolume;
        return;
    }
    const double follow = 1 / (volumeLag * 2 * sampleRate);
    m_music.addTo(samples, sampleRate);
    m_audition.addTo(samples, sampleRate);
    for (float &sample : samples) {
        m_musicGain += (m_musicVolume - m_musicGain) * follow;
        sample *= static_cast<float>(m_musicGain);
    }

    for (Playing &playing : m_playing) {
        playing.voice.addTo(samples, sampleRate);
        playing.secondsLeft -= static_cast<double>(samples.size()) / (2 * sampleRate);
        if (playing.secondsLeft <= 0)
            playing.voice.release();
    }
    std::erase_if(m_playing, [](const Playing &playing) { return playing.voice.isDone(); });

    for (float &sample : samples) {
        m_gain += (m_volume - m_gain) * follow;
        sample = static_cast<float>(ceiling * std::tanh(sample * m_gain));
    }
}

} // namespace sw
