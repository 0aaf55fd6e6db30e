// Mixes every voice into one stereo stream that never clips. The game and the output may call it from their own
// threads.
#pragma once

#include "engine/audio/Voice.h"

#include <mutex>

namespace sw {

class Mixer
{
public:
    /// Plays a sound once. A lasting sound plays for a second.
    void play(const Patch &patch, double pan = 0);

    /// Starts a lasting sound, or keeps it going.
    void sustain(Sound sound, const Patch &patch, double pan);
    void release(Sound sound);

    /// From 0 to 1.
    void setVolume(double volume);

    /// Drops the sounds that are playing, or that piled up with no output to hear them.
    void clear();

    /// Overwrites interleaved stereo samples with values between -1 and 1.
    void render(std::span<float> samples, int sampleRate);

private:
    struct Playing {
        Voice voice;
        std::optional<Sound> sustained;
        double secondsLeft = infinity; ///< Before it is released.
    };

    std::mutex m_mutex;
    std::vector<Playing> m_playing;
    std::uint64_t m_voicesMade = 0;
    double m_volume = 1;
    double m_gain = 0; ///< Follows the volume.
};

} // namespace sw
