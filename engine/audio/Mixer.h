// Mixes every voice into one stereo stream that never clips.
#pragma once

#include "engine/audio/Voice.h"

#include <optional>
#include <vector>

namespace sw {

class Mixer
{
public:
    struct Lock {
        virtual ~Lock() = default;
        virtual void lock() = 0;
        virtual void unlock() = 0;
    };

    /// A shell that renders on another thread lends a lock for as long as that thread runs, and every other call then
    /// holds it. Null takes it back.
    void setLock(Lock *lock) { m_lock = lock; }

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

    Lock *m_lock = nullptr;
    std::vector<Playing> m_playing;
    std::uint64_t m_voicesMade = 0;
    double m_volume = 1;
    double m_gain = 0; ///< Follows the volume.
};

} // namespace sw
