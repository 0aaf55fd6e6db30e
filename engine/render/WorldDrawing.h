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

/// Calls `visit(position)` for each place in which a body shows.
template <class Visit>
void forEachAppearance(const Body &body, const Field &field, double reach, const Moment &moment, Visit visit)
{
    const Vec position = body.positionAt(moment.time) + moment.shake;
    field.forEachImage(position, field.extent / 2.0 + field.repeatedReach(reach),
                       [&](Vec shift) { visit(position + shift); });
}

/// If there is too much to draw, it leaves bodies out and adds a notice of that.
void drawWorld(Drawing &drawing, const World &world, const LevelConfig &config, const Moment &moment,
               Notices *notices = nullptr);

} // namespace sw
