// When a fault in the tick is corrected, the revision goes up. A world keeps the revision that it started under, so a
// replay plays as it was recorded, and new games get the corrections.
#pragma once

namespace sw::revision {

inline constexpr int first = 1;

/// A bounce cancels what was found along the rock's old path, and its new path is swept. Shots and pieces do not start
/// beyond a wall, and debris stops at one.
inline constexpr int solidWalls = 2;

inline constexpr int latest = solidWalls;

} // namespace sw::revision
