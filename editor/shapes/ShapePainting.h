// Shapes as the editor shows them: in their game colours, with hairlines.
#pragma once

#include "engine/arcade/GameConfig.h"
#include "engine/render/Drawing.h"
#include "engine/render/ShapeInk.h"

#include <functional>

class QColor;
class QIcon;
class QPainter;
class QRectF;

namespace sw {

/// A function that paints the shape's picture in a `ThumbnailList`.
std::function<void(QPainter &, const QRectF &)> pictureOf(const Shared<Shape> &shape, const Ink &ink);

QIcon thumbnailOf(std::span<const Path> paths, Colour colour, int side, double pixelRatio);

void paintPaths(QPainter &painter, std::span<const Path> paths, const Transform &toPixels, const Ink &ink,
                double width);

/// Paints a path as a dotted line.
void paintGuide(QPainter &painter, const Path &path, const Transform &toPixels, const QColor &colour);

} // namespace sw
