#include "editor/shapes/Vertices.h"

#include <map>

namespace sw {
namespace {

/// For each selected vertex, the one at its mirror image. A vertex on the centre line is its own twin.
std::map<std::size_t, std::size_t> twinsOf(const std::vector<Vec> &vertices, const Selection &selection)
{
    const auto keyOf = [](Vec point) { return std::pair(std::lround(point.x * 1e6), std::lround(point.y * 1e6)); };
    std::map<std::pair<long, long>, std::size_t> byPlace;
    for (std::size_t i = 0; i < vertices.size(); ++i)
        byPlace.emplace(keyOf(vertices[i]), i);
    std::map<std::size_t, std::size_t> twins;
    for (const std::size_t i : selection) {
        if (const auto found = byPlace.find(keyOf(mirrored(vertices[i]))); found != byPlace.end())
            twins[i] = found->first.first == 0 ? i : found->second;
    }
    return twins;
}

/// The selected vertices that do not merely follow a selected twin.
Selection leadersOf(const std::vector<Vec> &vertices, Selection selection, std::optional<std::size_t> mirrorLead)
{
    if (!mirrorLead)
        return selection;
    const bool leftLeads = vertices[*mirrorLead].x < 0;
    for (const auto &[vertex, twin] : twinsOf(vertices, selection)) {
        if (twin != vertex && selection.contains(twin) && (vertices[vertex].x < 0) != leftLeads)
            selection.erase(vertex);
    }
    return selection;
}

} // namespace

std::vector<Vec> verticesOf(const Shape &shape)
{
    std::vector<Vec> vertices;
    for (const Path &path : shape.paths)
        vertices.insert(vertices.end(), path.points.begin(), path.points.end());
    return vertices;
}

VertexPlace locate(const Shape &shape, std::size_t vertex)
{
    VertexPlace place{0, vertex};
    while (place.point >= shape.paths[place.path].points.size())
        place.point -= shape.paths[place.path++].points.size();
    return place;
}

Box boundsOf(const Shape &shape, const Selection &selection)
{
    const std::vector<Vec> vertices = verticesOf(shape);
    Box box;
    for (const std::size_t i : selection)
        box.add(vertices[i]);
    return box;
}

std::set<std::size_t> pathsOf(const Shape &shape, const Selection &selection)
{
    std::set<std::size_t> paths;
    for (std::size_t path = 0, first = 0; path < shape.paths.size(); first += shape.paths[path++].points.size()) {
        if (selection.lower_bound(first) != selection.lower_bound(first + shape.paths[path].points.size()))
            paths.insert(path);
    }
    return paths;
}

Selection verticesOf(const Shape &shape, const std::set<std::size_t> &paths)
{
    Selection selection;
    for (std::size_t path = 0, first = 0; path < shape.paths.size(); first += shape.paths[path++].points.size()) {
        for (std::size_t i = 0; paths.contains(path) && i < shape.paths[path].points.size(); ++i)
            selection.insert(selection.end(), first + i);
    }
    return selection;
}

Selection withTwins(const Shape &shape, const Selection &selection)
{
    Selection both = selection;
    for (const auto &[vertex, twin] : twinsOf(verticesOf(shape), selection))
        both.insert(twin);
    return both;
}

void mapVertices(Shape &shape, const Selection &selection, const std::function<Vec(Vec)> &map,
                 std::optional<std::size_t> mirrorLead)
{
    const std::vector<Vec> before = verticesOf(shape);
    const Selection leaders = leadersOf(before, selection, mirrorLead);
    std::vector<Vec> after = before;
    for (const std::size_t i : leaders)
        after[i] = shapeSquare.nearestTo(map(before[i]));
    for (const auto &[vertex, twin] : twinsOf(before, mirrorLead ? leaders : Selection()))
        after[twin] = twin == vertex ? Vec(0, after[vertex].y) : mirrored(after[vertex]);

    auto next = after.begin();
    shape.mapPoints([&next](Vec) { return *next++; });
}

void shiftVertices(Shape &shape, const Selection &selection, Vec delta, std::optional<std::size_t> mirrorLead)
{
    const Box box = boundsOf(shape, leadersOf(verticesOf(shape), selection, mirrorLead));
    for (int axis = 0; axis < 2; ++axis)
        delta[axis] = std::min(std::max(delta[axis], -1 - box.min[axis]), 1 - box.max[axis]);
    mapVertices(shape, selection, [delta](Vec point) { return movedBy(point, delta); }, mirrorLead);
}

void reshapeVertices(Shape &shape, const Selection &selection, const std::function<Vec(Vec)> &aboutMiddle,
                     std::optional<std::size_t> mirrorLead)
{
    const std::vector<Vec> vertices = verticesOf(shape);
    const Vec middle = boundsOf(shape, selection).centre();
    double shrink = 1;
    for (const std::size_t i : selection) {
        const Vec arm = aboutMiddle(vertices[i] - middle);
        for (int axis = 0; axis < 2; ++axis) {
            if (std::abs(middle[axis] + arm[axis]) > 1 + 1e-9)
                shrink = std::min(shrink, (std::copysign(1, arm[axis]) - middle[axis]) / arm[axis]);
        }
    }
    mapVertices(
        shape, selection,
        [&](Vec point) { return roundTo(middle + aboutMiddle(point - middle) * shrink, {1e-6, 1e-6}); }, mirrorLead);
}

std::size_t insertVertex(Shape &shape, Vec point)
{
    point = shapeSquare.nearestTo(point);
    VertexPlace best;
    std::size_t number = 0;
    double least = infinity;
    for (std::size_t index = 0, first = 0; index < shape.paths.size(); first += shape.paths[index++].points.size()) {
        const Path &path = shape.paths[index];
        for (std::size_t i = 0; i < path.edgeCount(); ++i) {
            // Beyond a corner two edges are equally near, and the one that is bent less takes the point.
            const Segment edge = path.edge(i);
            const double detour = length(point - edge.from) + length(point - edge.to) - length(edge.span());
            const double cost = edge.distanceTo(point) + detour * 1e-6;
            if (cost >= least)
                continue;
            least = cost;
            const double along = edge.nearestFraction(point);
            const bool before = !path.closed && i == 0 && along == 0;
            const bool after = !path.closed && i + 1 == path.edgeCount() && along == 1;
            best = {index, before ? 0 : i + (after ? 2 : 1)};
            number = first + best.point;
        }
    }
    std::vector<Vec> &points = shape.paths[best.path].points;
    points.insert(points.begin() + best.point, point);
    return number;
}

void removeVertices(Shape &shape, const Selection &selection)
{
    std::size_t number = 0;
    for (Path &path : shape.paths) {
        std::vector<Vec> kept;
        for (const Vec point : path.points) {
            if (!selection.contains(number++))
                kept.push_back(point);
        }
        path.points = std::move(kept);
    }
    std::erase_if(shape.paths, [](const Path &path) { return path.points.size() < 2; });
}

} // namespace sw
