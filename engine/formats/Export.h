#pragma once

#include "engine/formats/Import.h"

#include <QImage>

namespace sw {

inline constexpr int usualPictureSide = 512;

/// The largest side for each of this many shapes with which their picture stays within the limit.
int mostPictureSide(std::size_t shapes);

QByteArray pngOf(const QImage &image);

/// Saves `part` of a project, in the colours that it has in the `whole`. JSON holds all of the part, OBJ its meshes and
/// shapes, with a file of materials beside it, and the others its shapes, of which there must be some. A picture is
/// transparent, and gives each shape a square of `side` pixels. Returns the reason if it failed.
[[nodiscard]] std::optional<QString> exportTo(const QString &path, Format format, const Project &part,
                                              const Project &whole, int side = usualPictureSide);

} // namespace sw
