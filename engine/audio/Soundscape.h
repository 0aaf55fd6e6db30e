// Decides what is heard in Asteroids, from a world and its events.
#pragma once

#include "engine/arcade/Event.h"
#include "engine/arcade/GameConfig.h"
#include "engine/arcade/World.h"
#include "engine/audio/Mixer.h"

namespace sw {

class Soundscape
{
public:
    explicit Soundscape(Mixer &mixer) : m_mixer(mixer) {}

    /// Call it after each tick. `listener` is the point of the field that is in the middle of the picture.
    void follow(const World &world, const LevelConfig &config, const Events &events, Vec listener = {0, 0});

    /// Ends the lasting sounds and pauses the music. The next call of `follow` starts them again.
    void releaseSustained();

private:
    void play(const Event &event, const LevelConfig &config);
    const Tune *tuneFor(const World &world, const LevelConfig &config);
    void beat(const World &world, const LevelConfig &config);

    Mixer &m_mixer;
    Vec m_listener{0, 0};
    double m_beatDue = 0;
    bool m_lowBeat = false;
    std::optional<NameCode> m_choiceInPlay; ///< The rules' choice of music before the game ended.
};

} // namespace sw
