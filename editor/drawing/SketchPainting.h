#pragma once

#include "editor/drawing/Sketch.h"
#include "editor/handles/Viewport.h"

class QPainter;

namespace sw {

/// Its lines with their images. For the pen, also its corners and the handle that is being pulled.
void paintSketch(QPainter &painter, const Sketch &sketch, const DrawingRules &rules, const Viewport &viewport);

/// Where the arrow keys point.
void paintCross(QPainter &painter, Vec pixel);

} // namespace sw
