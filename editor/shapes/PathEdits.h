// Edits that treat a shape's paths as objects. Those that return paths return the ones to select afterwards.
#pragma once

#include "editor/drawing/Combining.h"
#include "editor/shapes/Vertices.h"

namespace sw {

/// Which of these paths a click at a point inside them means: the smallest of those that show there.
std::optional<std::size_t> pathAround(const Shape &shape, const PathSet &paths, Vec point);

/// Moves paths to just below the one at `place`. At the number of paths, that is to the top.
PathSet reorderPaths(Shape &shape, const PathSet &paths, std::size_t place);

/// Copies go on top, a little to one side where there is room.
PathSet duplicatePaths(Shape &shape, const PathSet &paths, const Symmetry &symmetry);

/// Gives each path the images that it lacks, and gives those that it has its look.
PathSet completeSymmetry(Shape &shape, const PathSet &paths, const Symmetry &symmetry);

struct Combined {
    PathSet paths;
    QString refusal; ///< Why the shape was left as it was.
};

/// The result takes the place and the look of the lowest path. Twins count as one, so the result is symmetric.
Combined combinePaths(Shape &shape, const PathSet &paths, Combination how, const Symmetry &symmetry);

} // namespace sw
