// Chooses the pair of bodies that the collision view shows, and keeps that choice steady. It needs no widget.
#pragma once

#include "engine/asteroids/Event.h"
#include "engine/asteroids/Rulebook.h"
#include "engine/asteroids/World.h"

namespace sw {

struct WatchedPair {
    Body red; ///< The ship or the bullet, where there is one.
    std::optional<Body> green;
    bool isHit = false; ///< The two are as they were at the moment of a hit.
};

class PairWatch
{
public:
    /// A hit is held for a second. Otherwise it is the ship and its nearest rock. Call it after every tick.
    void follow(const World &world, const Rules &rules, const Events &events);

    const WatchedPair &pair() const { return m_pair; }

private:
    bool takeHit(const World &world, const Events &events);
    void takeNearest(const World &world, const Rules &rules);

    WatchedPair m_pair;
    std::int64_t m_chosenAt = 0; ///< The tick.
};

} // namespace sw
