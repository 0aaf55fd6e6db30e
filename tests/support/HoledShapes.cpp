#include "tests/support/HoledShapes.h"

#include "engine/math/Trig.h"
#include "engine/qt/QtGeometry.h"

namespace sw {

Shape randomHoledShape(Random &random, bool onAGrid)
{
    Shape shape{.id = ShapeId{102}, .name = "ship"};
    const int count = random.integer(2, 6);
    for (int number = 0; number < count; ++number) {
        Path path{.hole = number == 1 || (number > 1 && random.integer(0, 2) > 0)};
        const double radius = number == 0 ? 1 : random.between(0.3, 0.7);
        const Vec way = direction(random.between(0, 360));
        const Vec centre = way * random.between(0, 1 - radius);
        const bool isScribbled = random.integer(0, 3) == 0;
        const double turn = random.sign() * 360.0 / random.integer(3, 8);
        for (int i = 0; i < std::lround(360 / std::abs(turn)); ++i) {
            const Vec spoke = direction(isScribbled ? random.between(0, 360) : turn * i);
            const Vec point = centre + spoke * (radius * random.between(0.6, 1));
            path.points.push_back(onAGrid ? glm::round(point * 5.0) / 5.0 : point);
        }
        path.dropRepeatedStart();
        shape.paths.push_back(path);
    }
    return shape;
}

bool isSolidAt(const Shape &shape, Vec point)
{
    bool isSolid = false;
    for (const Path &path : shape.paths) {
        if (path.closed && (path.solid || path.hole) &&
            toPolygon(path.points).containsPoint(toPoint(point), Qt::WindingFill))
            isSolid = !path.hole;
    }
    return isSolid;
}

double distanceFromEdges(const Shape &shape, Vec point)
{
    double least = infinity;
    for (const Path &path : shape.paths) {
        for (std::size_t i = 0; i < path.edgeCount(); ++i)
            least = std::min(least, path.edge(i).distanceTo(point));
    }
    return least;
}

Path rectangle(Vec min, Vec max)
{
    return {{min, {max.x, min.y}, max, {min.x, max.y}}};
}

Path holeAt(Vec min, Vec max)
{
    return {.points = rectangle(min, max).points, .hole = true};
}

} // namespace sw
