#pragma once

#include "engine/arcade/Event.h"
#include "engine/arcade/World.h"

namespace sw {

/// Moves the screen's viewpoint smoothly. It is no part of the world, and does not change how a game goes.
class Follower
{
public:
    /// Moves at once to where the ships are, or to where the rules have put the view.
    void jump(const World &world, const LevelConfig &config);
    /// Moves one tick's distance towards the same target as `jump`. If a level has just started, it jumps there.
    void advance(const World &world, const LevelConfig &config, const Events &events = {});

    /// At a time in the last tick, from 0 at its start to 1 at its end.
    Viewpoint at(double time) const;

private:
    Viewpoint m_now;
    Viewpoint m_change{.zoom = 0}; ///< How much the viewpoint changed in the last tick.
};

} // namespace sw
