#include "editor/shapes/Vertices.h"

#include "editor/drawing/Curves.h"

namespace sw {
namespace {

/// A vertex that lies at a symmetric image of another vertex. A vertex on a mirror line or at the centre of rotation is
/// its own twin.
struct Twin {
    std::size_t vertex;
    Symmetry::Image image;
};

class TwinFinder
{
public:
    TwinFinder(const Shape &shape, const Symmetry &symmetry)
        : m_vertices(verticesOf(shape)), m_index(m_vertices), m_images(symmetry.images())
    {
        for (const Path &path : shape.paths) {
            const std::size_t size = path.points.size();
            for (std::size_t i = 0; i < size; ++i)
                m_neighbours.push_back(path.points[(i + size - 1) % size] + path.points[(i + 1) % size]);
        }
    }

    std::vector<Twin> twinsOf(std::size_t vertex) const
    {
        std::vector<Twin> twins;
        for (const Symmetry::Image &image : m_images) {
            const Vec place = image(m_vertices[vertex]);
            // Where paths share a point, the twin is the vertex whose neighbours are images too.
            const auto mismatch = [&](std::size_t other) {
                return length(m_neighbours[other] - image(m_neighbours[vertex]));
            };
            if (length(place - m_vertices[vertex]) < samePlace)
                twins.push_back({vertex, image});
            else if (const std::vector<std::size_t> found = m_index.at(place); !found.empty())
                twins.push_back({std::ranges::min(found, {}, mismatch), image});
        }
        return twins;
    }

private:
    std::vector<Vec> m_vertices;
    std::vector<Vec> m_neighbours; ///< For each vertex, the sum of the positions of its two neighbours.
    PointIndex m_index;
    std::vector<Symmetry::Image> m_images;
};

/// The selected vertices that are edited directly. The other selected vertices are their twins, and follow them.
Selection leadersOf(const Shape &shape, const Selection &selection, const Twins &twins)
{
    if (twins.symmetry.isNone())
        return selection;
    const std::vector<Vec> vertices = verticesOf(shape);
    const Selection leadPath = verticesOf(shape, pathsOf(shape, {twins.lead}));
    // The small offset makes the right side lead when the lead vertex is on the mirror line.
    const Vec lead = vertices[twins.lead] + Vec(10 * samePlace, 0);
    std::vector<std::size_t> order(selection.begin(), selection.end());
    std::ranges::sort(order, {},
                      [&](std::size_t i) { return std::pair(!leadPath.contains(i), length(vertices[i] - lead)); });
    const TwinFinder finder(shape, twins.symmetry);
    Selection leaders;
    Selection followers;
    for (const std::size_t vertex : order) {
        if (followers.contains(vertex))
            continue;
        leaders.insert(vertex);
        for (const Twin &twin : finder.twinsOf(vertex))
            followers.insert(twin.vertex);
    }
    return leaders;
}

/// Restricts `delta` if a whole path is selected that is its own image. Such a path keeps its form only if it moves
/// along the mirror line.
Vec deltaKeepingForm(const Shape &shape, const Selection &selection, Vec delta, const Twins &twins)
{
    if (twins.symmetry.isNone())
        return delta;
    const Selection leadPath = verticesOf(shape, pathsOf(shape, {twins.lead}));
    if (!std::ranges::includes(selection, leadPath))
        return delta;
    const PathSet lead = pathsOf(shape, {twins.lead});
    const std::vector<Vec> &points = shape.paths[*lead.begin()].points;
    const PointIndex index(points);
    Vec sum{0, 0};
    double count = 0;
    for (const Symmetry::Image &image : twins.symmetry.images()) {
        if (std::ranges::none_of(points, [&](Vec point) { return index.at(image(point)).empty(); })) {
            sum += image(delta);
            ++count;
        }
    }
    return count == 1 ? delta : rounded(sum / count);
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

PathSet pathsOf(const Shape &shape, const Selection &selection)
{
    PathSet paths;
    for (std::size_t path = 0, first = 0; path < shape.paths.size(); first += shape.paths[path++].points.size()) {
        if (selection.lower_bound(first) != selection.lower_bound(first + shape.paths[path].points.size()))
            paths.insert(path);
    }
    return paths;
}

Selection verticesOf(const Shape &shape, const PathSet &paths)
{
    Selection selection;
    for (std::size_t path = 0, first = 0; path < shape.paths.size(); first += shape.paths[path++].points.size()) {
        for (std::size_t i = 0; paths.contains(path) && i < shape.paths[path].points.size(); ++i)
            selection.insert(selection.end(), first + i);
    }
    return selection;
}

Selection withTwins(const Shape &shape, const Selection &selection, const Symmetry &symmetry)
{
    Selection all = selection;
    const TwinFinder finder(shape, symmetry);
    for (const std::size_t vertex : selection) {
        for (const Twin &twin : finder.twinsOf(vertex))
            all.insert(twin.vertex);
    }
    return all;
}

void mapVertices(Shape &shape, const Selection &selection, const std::function<Vec(Vec)> &map, const Twins &twins)
{
    std::vector<Vec> vertices = verticesOf(shape);
    const Selection leaders = leadersOf(shape, selection, twins);
    for (const std::size_t leader : leaders)
        vertices[leader] = twins.symmetry.keptIn(shapeSquare, map(vertices[leader]));

    if (!twins.symmetry.isNone()) {
        const TwinFinder finder(shape, twins.symmetry);
        for (const std::size_t leader : leaders) {
            const std::vector<Twin> found = finder.twinsOf(leader);
            // A vertex that is its own twin goes to the mean of its images, which keeps it on the mirror line.
            Vec sum{0, 0};
            for (const Twin &twin : found)
                sum += twin.vertex == leader ? twin.image(vertices[leader]) : Vec(0, 0);
            const Vec place = sum / static_cast<double>(std::ranges::count(found, leader, &Twin::vertex));
            for (const Twin &twin : found)
                vertices[twin.vertex] = shapeSquare.nearestTo(roundTo(twin.image(place), Vec(1e-9)) + 0.0);
        }
    }
    auto next = vertices.begin();
    shape.mapPoints([&next](Vec) { return *next++; });
}

void shiftVertices(Shape &shape, const Selection &selection, Vec delta, const Twins &twins)
{
    delta = deltaKeepingForm(shape, selection, delta, twins);
    const Box box = boundsOf(shape, leadersOf(shape, selection, twins));
    for (int axis = 0; axis < 2; ++axis)
        delta[axis] = std::min(std::max(delta[axis], -1 - box.min[axis]), 1 - box.max[axis]);
    const std::vector<Path> before = shape.paths;
    mapVertices(shape, selection, [delta](Vec point) { return movedBy(point, delta); }, twins);
    for (std::size_t path = 0; path < before.size(); ++path)
        carryCurves(before[path], shape.paths[path], shapeTolerance);
    shape.mapPoints([](Vec point) { return shapeSquare.nearestTo(point); });
}

void reshapeVertices(Shape &shape, const Selection &selection, const std::function<Vec(Vec)> &aboutMiddle,
                     const Twins &twins)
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
        [&](Vec point) { return roundTo(middle + aboutMiddle(point - middle) * shrink, {1e-6, 1e-6}); }, twins);
}

void insertVertex(Shape &shape, const PathSet &paths, Vec point)
{
    point = shapeSquare.nearestTo(point);
    VertexPlace best;
    double least = infinity;
    for (const std::size_t index : paths) {
        const Path &path = shape.paths[index];
        for (std::size_t i = 0; i < path.edgeCount(); ++i) {
            // Beyond a corner, two edges are equally near. The point goes into the edge that needs the smaller detour.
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
        }
    }
    std::vector<Vec> &points = shape.paths[best.path].points;
    points.insert(points.begin() + best.point, point);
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
