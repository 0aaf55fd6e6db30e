// What acts at a distance, drawn on the level canvas.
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

/// A seeker's range; and for a pull, where it falls to a tenth of the ship's thrust, and where it equals it.
std::vector<Ring> ringsOf(const Body &body, const LevelConfig &config);
void paintRanges(QPainter &painter, const Viewport &viewport, const Body &body, const LevelConfig &config);

/// What a scrolling view shows around a ship. None if the whole field shows.
std::optional<Box> viewAround(Vec ship, const LevelConfig &config);
void paintView(QPainter &painter, const Viewport &viewport, Vec ship, const LevelConfig &config);

} // namespace sw
