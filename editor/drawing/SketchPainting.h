#pragma once

#include "editor/drawing/Sketch.h"
#include "editor/handles/Viewport.h"

class QPainter;

namespace sw {

/// Paints a sketch's lines and their symmetric images. For the pen, it also paints the corners and the Bézier handle
/// that is being pulled.
void paintSketch(QPainter &painter, const Sketch &sketch, const DrawingRules &rules, const Viewport &viewport);

/// Paints the cross that shows where the arrow keys point.
void paintCross(QPainter &painter, Vec pixel);

} // namespace sw
