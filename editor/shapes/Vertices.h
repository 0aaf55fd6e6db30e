// Edits to a shape's points. Vertices are numbered from 0 through all of its paths, and stay within [-1..1].
#pragma once

#include "editor/drawing/Bending.h"
#include "editor/handles/HandleModel.h"

#include <functional>

namespace sw {

/// How far a curve's edges may stray from the true curve. This is half a pixel in the large view.
inline constexpr double shapeTolerance = 0.002;

/// Indices of paths.
using PathSet = std::set<std::size_t>;

struct VertexPlace {
    std::size_t path = 0;
    std::size_t point = 0;
};

std::vector<Vec> verticesOf(const Shape &shape);
VertexPlace locate(const Shape &shape, std::size_t vertex);
Box boundsOf(const Shape &shape, const Selection &selection);

/// The paths that have a selected vertex. `verticesOf` goes the other way, from paths to all their vertices.
PathSet pathsOf(const Shape &shape, const Selection &selection);
Selection verticesOf(const Shape &shape, const PathSet &paths);

/// The selection, together with the vertices that lie at its symmetric images.
Selection withTwins(const Shape &shape, const Selection &selection, const Symmetry &symmetry);

/// How the twins of edited vertices follow them. If several twins are selected, one is edited and the others follow.
/// The edited one is the twin in the same path as the `lead` vertex, or else the twin nearest to `lead`.
struct Twins {
    Symmetry symmetry;
    std::size_t lead = 0;
};

void mapVertices(Shape &shape, const Selection &selection, const std::function<Vec(Vec)> &map, const Twins &twins = {});

/// Shifts the selection as far along `delta` as the square allows on each axis. A curve follows its corners.
void shiftVertices(Shape &shape, const Selection &selection, Vec delta, const Twins &twins = {});

/// Turns or scales the selection about its middle. If the result would leave the square, it is scaled down evenly.
void reshapeVertices(Shape &shape, const Selection &selection, const std::function<Vec(Vec)> &aboutMiddle,
                     const Twins &twins = {});

/// Puts a vertex into the nearest edge of these paths, or past the nearest end of an open one.
void insertVertex(Shape &shape, const PathSet &paths, Vec point);

/// A path that is left with fewer than two points is removed too.
void removeVertices(Shape &shape, const Selection &selection);

} // namespace sw
