// What helps a player find the way in a view that scrolls.
#pragma once

#include "engine/render/WorldDrawing.h"

namespace sw {

/// Faint stars, against which the motion shows. `shown` is a part of the field.
void drawStars(Drawing &drawing, const LevelConfig &config, const Box &shown);

/// The edges at which the view stops.
void drawEdges(Drawing &drawing, const LevelConfig &config, const Box &shown);

/// Arrows at the rim of the picture, towards the nearest foes and the rare things to touch that are beyond it.
void drawArrows(Drawing &drawing, const World &world, const LevelConfig &config, const Moment &moment);

} // namespace sw
