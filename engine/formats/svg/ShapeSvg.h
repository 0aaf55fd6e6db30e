// Starwright's own SVG: plain polygons in the shapes' coordinates, marked so that they read back as they were.
#pragma once

#include "engine/content/Project.h"

#include <QByteArray>

namespace sw {

/// The shapes have the colours that they have in `project`.
QByteArray writeSvg(std::span<const Shared<Shape>> shapes, const Project &project);

/// The shapes of such a file, without ids. Any other drawing gives none, and so does one that has been drawn on since.
std::vector<Shape> readOwnSvg(const QByteArray &bytes);

} // namespace sw
