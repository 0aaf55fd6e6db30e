// Turns a world's bodies into lines.
#pragma once

#include "engine/asteroids/GameConfig.h"
#include "engine/asteroids/World.h"
#include "engine/render/Drawing.h"

namespace sw {

struct Moment {
    double time = 1; ///< Within the last tick, from 0 at its start to 1 at its end.
    Vec shake{0, 0}; ///< Added to every position.
    bool calm = false; ///< Nothing blinks or flickers.
};

Ink inkOf(const Body &body, const Settings &settings);
Ink flameInk(const Settings &settings);

void drawWorld(Drawing &drawing, const World &world, const LevelConfig &config, const Moment &moment);

/// The first phase of collision made visible. Two bodies get colours of their own.
void drawBoundingCircles(Drawing &drawing, const World &world, const LevelConfig &config, const Moment &moment,
                         const std::array<std::pair<BodyId, Colour>, 2> &marked);

} // namespace sw
