#pragma once

#include "engine/formats/Import.h"

#include <QImage>

namespace sw {

inline constexpr int usualPictureSide = 512;

/// The largest side for each of this many shapes with which their picture stays within the limit.
int mostPictureSide(std::size_t shapes);

QByteArray pngOf(const QImage &image);

/// A project as a file. JSON holds all of it, OBJ its meshes and shapes, and the others its shapes, of which there must
/// be some. A picture is transparent, and gives each shape a square of `side` pixels.
QByteArray exportAs(Format format, const Project &project, int side = usualPictureSide);

} // namespace sw
