// Boolean operations on regions of the plane, using Clipper. Once the budget is spent, every result is empty.
#pragma once

#include "engine/formats/tracing/Tracing.h"
#include "engine/math/Budget.h"

#include <span>

namespace sw {

/// Closed loops that do not cross. An outer loop runs clockwise on screen, and a hole anticlockwise.
using Area = std::vector<Path>;

/// Half the width of the widest seam. A seam is a thin gap between two neighbours whose coordinates a drawing program
/// has rounded.
inline constexpr double seam = 5e-4;
/// The limit on coordinates, where the drawing is [-1..1].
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
/// Subtracts the covers from the area, and removes any slivers that are no wider than a seam.
Area difference(Area area, std::span<const Area *const> covers, Budget &budget);
/// Whether two areas that meet at a corner become one there.
enum class Pinch { Holds, Parts };
/// The union of loops from several areas, with the seams between them closed.
Area unionOf(const Area &loops, Pinch pinch, Budget &budget);
Area grownBy(const Area &area, double distance, Budget &budget);

/// A single polygon that fills the same region as the area. It reaches each loop by a line that it then retraces.
Path polygonOf(const Area &area);

} // namespace sw
