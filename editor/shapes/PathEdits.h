// Edits that treat a shape's paths as objects. A function that returns paths returns the ones to select afterwards.
#pragma once

#include "editor/drawing/Combining.h"
#include "editor/shapes/Vertices.h"

namespace sw {

/// The path that a click at `point` should pick: the smallest of `paths` that encloses the point and is visible there.
std::optional<std::size_t> pathAround(const Shape &shape, const PathSet &paths, Vec point);

/// Moves paths to just below the path at `place`. If `place` is the number of paths, they move to the top.
PathSet reorderPaths(Shape &shape, const PathSet &paths, std::size_t place);

/// The copies go on top, shifted by `offset` as far as there is room.
PathSet duplicatePaths(Shape &shape, const PathSet &paths, Vec offset, const Symmetry &symmetry);

/// Adds the symmetric images that each path lacks, and copies the path's look to the images that already exist.
PathSet completeSymmetry(Shape &shape, const PathSet &paths, const Symmetry &symmetry);

struct Combined {
    PathSet paths;
    QString refusal; ///< If the shape was left unchanged, the reason for the user.
};

/// The result takes the place and the look of the lowest path. Symmetric twins count as one path, so the result is
/// symmetric.
Combined combinePaths(Shape &shape, const PathSet &paths, Combination how, const Symmetry &symmetry);

} // namespace sw
