// Edits to a shape's points. Vertices are numbered from 0 through all of its paths, and stay within [-1..1].
#pragma once

#include "editor/drawing/Symmetry.h"
#include "editor/handles/HandleModel.h"

#include <functional>

namespace sw {

struct VertexPlace {
    std::size_t path = 0;
    std::size_t point = 0;
};

std::vector<Vec> verticesOf(const Shape &shape);
VertexPlace locate(const Shape &shape, std::size_t vertex);
Box boundsOf(const Shape &shape, const Selection &selection);

/// The paths that have a selected vertex, and all the vertices of some paths.
std::set<std::size_t> pathsOf(const Shape &shape, const Selection &selection);
Selection verticesOf(const Shape &shape, const std::set<std::size_t> &paths);

/// The selection with each vertex's twin across the centre line.
Selection withTwins(const Shape &shape, const Selection &selection);

/// Maps the selected vertices. With a `mirrorLead`, twins follow as mirror images, and where both of a pair are
/// selected the one on that vertex's side leads.
void mapVertices(Shape &shape, const Selection &selection, const std::function<Vec(Vec)> &map,
                 std::optional<std::size_t> mirrorLead = {});

/// Shifts the selection as far along `delta` as the square allows on each axis.
void shiftVertices(Shape &shape, const Selection &selection, Vec delta, std::optional<std::size_t> mirrorLead = {});

/// Turns or scales the selection about its middle, and shrinks it, undistorted, if it would leave the square.
void reshapeVertices(Shape &shape, const Selection &selection, const std::function<Vec(Vec)> &aboutMiddle,
                     std::optional<std::size_t> mirrorLead = {});

/// Puts a vertex into the nearest edge, or past the nearest end of an open path, and returns its number.
std::size_t insertVertex(Shape &shape, Vec point);

/// A path left with under two points goes too.
void removeVertices(Shape &shape, const Selection &selection);

} // namespace sw
