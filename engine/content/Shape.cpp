#include "engine/content/Shape.h"

#include "engine/math/Trig.h"

namespace sw {

Colour mixColours(Colour from, Colour to, double share)
{
    Colour blended = 0;
    for (int shift = 0; shift < 32; shift += 8) {
        const double first = from >> shift & 0xff;
        const double last = to >> shift & 0xff;
        blended |= static_cast<Colour>(std::lround(first + (last - first) * share)) << shift;
    }
    return blended;
}

double Path::area() const
{
    double twice = 0;
    for (std::size_t i = 0; i < points.size(); ++i)
        twice += cross(edge(i).from, edge(i).to);
    return twice / 2;
}

double Path::length() const
{
    double sum = 0;
    for (std::size_t i = 0; i < edgeCount(); ++i)
        sum += sw::length(edge(i).span());
    return sum;
}

Box Path::bounds() const
{
    Box box;
    for (const Vec point : points)
        box.add(point);
    return box;
}

bool Path::encloses(Vec point) const
{
    int winding = 0;
    for (std::size_t i = 0; i < points.size() && enclosesArea(); ++i) {
        const Segment side = edge(i);
        const bool downwards = side.to.y > point.y;
        if ((side.from.y > point.y) != downwards && (cross(side.span(), point - side.from) > 0) == downwards)
            winding += downwards ? 1 : -1;
    }
    return winding != 0;
}

void Path::dropRepeatedStart()
{
    while (closed && points.size() > 3 && points.front() == points.back())
        points.pop_back();
}

std::size_t Shape::pointCount() const
{
    std::size_t count = 0;
    for (const Path &path : paths)
        count += path.points.size();
    return count;
}

Box Shape::bounds() const
{
    Box box;
    for (const Path &path : paths)
        box.add(path.bounds());
    return box;
}

void Shape::mapPoints(const std::function<Vec(Vec)> &map)
{
    for (Path &path : paths) {
        for (Vec &point : path.points)
            point = map(point);
    }
}

void fitToSquare(Shape &shape)
{
    const Box box = shape.bounds();
    // Halve first, so that the largest doubles do not overflow.
    const Vec centre = box.min / 2.0 + box.max / 2.0;
    const Vec half = box.max / 2.0 - box.min / 2.0;
    const double reach = std::max(half.x, half.y);
    shape.mapPoints([&](Vec point) { return shapeSquare.nearestTo(reach > 0 ? (point - centre) / reach : Vec(0, 0)); });
}

void turnNose(Shape &shape, Nose from, Nose to)
{
    shape.mapPoints(Rotation::of(90 * (static_cast<int>(to) - static_cast<int>(from))));
}

Vec tailOf(const Shape &shape)
{
    double rear = -infinity;
    for (const Path &path : shape.paths) {
        for (std::size_t i = 0; i < path.edgeCount(); ++i) {
            const Segment edge = path.edge(i);
            if (edge.from.x * edge.to.x > 0)
                continue;
            const bool upright = edge.from.x == edge.to.x;
            rear = std::max(rear, upright ? edge.box().max.y : edge.at(-edge.from.x / edge.span().x).y);
        }
    }
    if (rear > -infinity)
        return {0, rear};
    const Box box = shape.bounds();
    return box.isEmpty() ? Vec(0, 0) : Vec(box.centre().x, box.max.y);
}

} // namespace sw
