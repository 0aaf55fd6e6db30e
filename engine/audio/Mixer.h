// Mixes every voice, and the music, into one stereo stream that never clips.
#pragma once

#include "engine/audio/Voice.h"
#include "engine/audio/music/Sequencer.h"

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

    // The game's music, as `music::Sequencer` describes. It has voices of its own, so it takes none from the sounds.
    void playMusic(const Tune *tune);
    void pauseMusic();
    void stopMusic();

    /// Plays a tune that is being edited, whatever the game does. The game's music waits until null ends it.
    void audition(const Tune *tune, std::optional<int> fromStep = {});
    /// The step of that tune that is being heard.
    std::optional<int> auditionStep() const;

    /// From 0 to 1. It holds for the music too.
    void setVolume(double volume);
    /// From 0 to 1, as a share of that.
    void setMusicVolume(double volume);
    bool isMusicOff() const { return m_musicVolume == 0; }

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
    music::Sequencer m_music;
    music::Sequencer m_audition;
    double m_musicVolume = 1;
    double m_musicGain = 0; ///< Follows the music's volume.
};

} // namespace sw
