// Draws the ranges of whatever acts at a distance on the level canvas.
#pragma once

#include "editor/handles/Viewport.h"
#include "engine/arcade/GameConfig.h"

#include <QString>

class QPainter;

namespace sw {

struct Ring {
    double radius = 0;
    QString label;
};

/// A ring for a seeker's range, and two for a pull: where it falls to a tenth of the ship's thrust, and where it equals
/// that thrust.
std::vector<Ring> ringsOf(const Body &body, const LevelConfig &config);
void paintRanges(QPainter &painter, const Viewport &viewport, const Body &body, const LevelConfig &config);

/// The area that a scrolling view shows around a ship. None if the view shows the whole field.
std::optional<Box> viewAround(Vec ship, const LevelConfig &config);
void paintView(QPainter &painter, const Viewport &viewport, Vec ship, const LevelConfig &config);

} // namespace sw
