// A hole is cut out of every closed path before it, and of none after it. Collisions, pictures, solids and exports
// all start from `cutHoles`, so they agree on what is left.
#pragma once

#include "engine/content/Difference.h"

namespace sw {

/// A path that is no hole, after the holes have been cut.
struct CutPath {
    const Path *path = nullptr;
    std::optional<Difference> rest; ///< None if the path is whole.
};

bool hasHoles(std::span<const Path> paths);

/// The result points into `paths`. If cutting takes more than `limits::holeSteps`, the remaining paths stay whole.
std::vector<CutPath> cutHoles(std::span<const Path> paths);
bool canCutHoles(std::span<const Path> paths);

/// The paths that are whole, and the loops that bound what is left of the others.
std::vector<Path> outlinesOf(std::span<const Path> paths);

/// Paths without holes that look the same, for whatever only paints. A path that was cut becomes one that has its fill
/// and no line, and then open ones for its lines. A hole's line has the colour of the path that it cuts, unless it
/// states its own.
std::vector<Path> withHolesCut(std::span<const Path> paths);

/// The same for the game's display, which paints all lines over all fills. So that a shape looks as it does when it is
/// painted path by path, this also leaves out what lies of a line under a later path's own opaque fill.
std::vector<FlatPath> flattened(std::span<const Path> paths);

} // namespace sw
