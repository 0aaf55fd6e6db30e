// Parts of the plane, worked out by Clipper. Once the budget is spent, every result is empty.
#pragma once

#include "engine/formats/tracing/Tracing.h"
#include "engine/math/Budget.h"

#include <span>

namespace sw {

/// Closed loops that cross nowhere. An outer one runs clockwise on screen, and a hole against it.
using Area = std::vector<Path>;

/// Half of the widest gap that counts as a seam, where a program has rounded the coordinates of two neighbours.
inline constexpr double seam = 5e-4;
/// No coordinate is larger, where the drawing is [-1..1].
inline constexpr double farthestPoint = 1e4;

Box boxOf(std::span<const Path> paths);
double lengthOf(std::span<const Path> paths);
double sizeOf(const Area &area);
/// Whether the area is an upright rectangle that encloses the box, as most clips are.
bool isBoxRound(const Area &area, const Box &box);

Area areaOf(const Box &box);
Area areaInside(std::span<const Path> paths, Qt::FillRule rule, Budget &budget);
/// What a stroke along the line paints.
Area areaAlong(const Path &line, const StrokeStyle &style, Budget &budget);

Area intersection(const Area &area, const Area &clip, Budget &budget);
/// Slivers that are no wider than a seam go too.
Area difference(Area area, std::span<const Area *const> covers, Budget &budget);
/// Whether two areas that meet at a corner become one there.
enum class Pinch { Holds, Parts };
/// Of loops from several areas, with the seams between them closed.
Area unionOf(const Area &loops, Pinch pinch, Budget &budget);
Area grownBy(const Area &area, double distance, Budget &budget);

/// One polygon that fills as the area does. It goes to each loop and back along the same line.
Path polygonOf(const Area &area);

} // namespace sw
