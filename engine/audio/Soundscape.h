// Decides what is heard in Asteroids, from a world and its events.
#pragma once

#include "engine/asteroids/Event.h"
#include "engine/asteroids/Rulebook.h"
#include "engine/asteroids/World.h"
#include "engine/audio/Mixer.h"

namespace sw {

double heartbeatsPerMinute(const World &world, const Rules &rules);

class Soundscape
{
public:
    explicit Soundscape(Mixer &mixer) : m_mixer(mixer) {}

    /// Call it after each tick.
    void follow(const World &world, const Rules &rules, const Events &events);

    /// Ends the lasting sounds, as for a pause.
    void releaseSustained();

private:
    void play(const Event &event, const Rules &rules);
    void beat(const World &world, const Rules &rules);

    Mixer &m_mixer;
    double m_beatDue = 0;
    bool m_lowBeat = false;
};

} // namespace sw
