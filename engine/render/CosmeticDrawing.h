// Draws the trails, the sparks and the shake that are stored in a world.
#pragma once

#include "engine/render/WorldDrawing.h"

namespace sw {

/// `area` must be the visible area for the body's parallax. Nothing is drawn once the budget is spent.
void drawTrail(Drawing &drawing, const Body &body, const World &world, const LevelConfig &config,
               const VisibleArea &area, double time, Budget &budget);

void drawBursts(Drawing &drawing, const World &world, const LevelConfig &config, const Moment &moment);

/// How far the rules' `shake` moves the picture in this tick, in field units.
Vec shakeOf(const World &world, const LevelConfig &config);

} // namespace sw
