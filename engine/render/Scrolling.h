// What helps a player find the way in a view that scrolls.
#pragma once

#include "engine/render/WorldDrawing.h"

namespace sw {

/// Draws faint stars, which make the view's motion visible. `shown` is the visible part of the field.
void drawStars(Drawing &drawing, const LevelConfig &config, const Box &shown);

/// Draws the field's edges at which the view stops scrolling.
void drawEdges(Drawing &drawing, const LevelConfig &config, const Box &shown);

/// Draws arrows at the rim of the picture. They point to the nearest foes and players that are out of view, and to rare
/// bodies that a ship can touch, such as pickups.
void drawArrows(Drawing &drawing, const World &world, const LevelConfig &config, const Moment &moment);

} // namespace sw
