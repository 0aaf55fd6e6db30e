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

    /// A shell that calls `render` on another thread must supply a lock for as long as that thread runs. The mixer
    /// holds the lock while it renders or changes what is playing. Pass null to remove the lock.
    void setLock(Lock *lock) { m_lock = lock; }

    /// Plays a sound once. A lasting sound plays for a second.
    void play(const Patch &patch, double pan = 0);

    /// Starts a lasting sound, or keeps it going.
    void sustain(Sound sound, const Patch &patch, double pan);
    void release(Sound sound);

    // These control the game's music, as `music::Sequencer` describes. The music has its own voices, so it does not
    // count towards the limit on sounds.
    void playMusic(const Tune *tune);
    void pauseMusic();
    void stopMusic();

    /// Previews a tune that is being edited, whatever the game is doing. The game's music stays paused until a call
    /// with null ends the preview.
    void audition(const Tune *tune, std::optional<int> fromStep = {});
    /// The step that the previewed tune is playing now. None if no tune is being previewed.
    std::optional<int> auditionStep() const;

    /// The master volume, from 0 to 1. It applies to the music too.
    void setVolume(double volume);
    /// From 0 to 1, as a share of the master volume.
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
        double secondsLeft = infinity; ///< Time until the voice is released.
    };

    Lock *m_lock = nullptr;
    std::vector<Playing> m_playing;
    std::uint64_t m_voicesMade = 0;
    double m_volume = 1;
    double m_gain = 0; ///< Follows `m_volume` with a short lag, so that a change does not click.
    music::Sequencer m_music;
    music::Sequencer m_audition;
    double m_musicVolume = 1;
    double m_musicGain = 0; ///< Follows `m_musicVolume` in the same way.
};

} // namespace sw
