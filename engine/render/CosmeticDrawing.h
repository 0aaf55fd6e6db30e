// Draws the trails, the sparks and the shake that a world keeps.
#pragma once

#include "engine/render/WorldDrawing.h"

namespace sw {

/// `area` is that of the body's parallax. It draws nothing once the budget is spent.
void drawTrail(Drawing &drawing, const Body &body, const World &world, const LevelConfig &config,
               const VisibleArea &area, double time, Budget &budget);

void drawBursts(Drawing &drawing, const World &world, const LevelConfig &config, const Moment &moment);

/// How far the rules' `shake` moves the picture in this tick, in field units.
Vec shakeOf(const World &world, const LevelConfig &config);

} // namespace sw
