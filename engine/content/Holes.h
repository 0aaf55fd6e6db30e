// A hole is cut out of every closed path before it, and of none after it. Collisions, pictures, solids and exports
// all start from `cutHoles`, so they agree on what is left.
#pragma once

#include "engine/content/Difference.h"

namespace sw {

/// An ordinary path, not a hole, with what is left of it after the holes have been cut.
struct CutPath {
    const Path *path = nullptr;
    std::optional<Difference> rest; ///< Empty if nothing was cut from the path.
};

bool hasHoles(std::span<const Path> paths);

/// The result points into `paths`. If cutting takes more than `limits::holeSteps`, the remaining paths stay whole.
std::vector<CutPath> cutHoles(std::span<const Path> paths);
bool canCutHoles(std::span<const Path> paths);

/// The paths that are whole, and the loops that bound what is left of the others.
std::vector<Path> outlinesOf(std::span<const Path> paths);

/// Paths without holes that look the same as `paths`, for code that only paints. A path that was cut becomes one filled
/// path with no line, followed by open paths for its lines. A hole's line has the colour of the path that it cuts,
/// unless the hole states a colour.
std::vector<Path> withHolesCut(std::span<const Path> paths);

/// Like `withHolesCut`, for the game's display, which paints all lines over all fills. This also leaves out the parts
/// of a line that lie under a later path's own opaque fill, so the shape looks as if it were painted path by path.
std::vector<FlatPath> flattened(std::span<const Path> paths);

} // namespace sw
