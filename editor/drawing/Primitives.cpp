#include "editor/drawing/Primitives.h"

#include <numeric>

namespace sw {
namespace {

constexpr int fewestEllipseVertices = 16;
constexpr int mostEllipseVertices = 256;

Box boxOf(const PrimitiveDrag &drag, const Symmetry &symmetry)
{
    Box box = Box::between(drag.fromCentre ? 2.0 * drag.from - drag.to : drag.from, drag.to);
    const bool isRoundCentre = symmetry.turns > 1 && box.contains({0, 0});
    const glm::bvec2 isCentred(isRoundCentre || (symmetry.mirror && box.min.x <= 0 && box.max.x >= 0), isRoundCentre);
    Vec half = glm::mix(box.size() / 2.0, glm::max(-box.min, box.max), isCentred);
    if (drag.regular)
        half = Vec(std::max(half.x, half.y));
    const Vec way(std::copysign(1, drag.to.x - drag.from.x), std::copysign(1, drag.to.y - drag.from.y));
    const Vec centre = glm::mix(drag.fromCentre ? drag.from : drag.from + way * half, Vec(0, 0), isCentred);
    return {centre - half, centre + half};
}

Path polygonOf(const PrimitiveDrag &drag, const Symmetry &symmetry)
{
    const Vec arm = drag.to - drag.from;
    const bool isOnMirror = symmetry.mirror && drag.from.x == 0;
    if (!drag.regular && !isOnMirror)
        return polygonAround(drag.from, drag.to, drag.style);
    const double step = isOnMirror ? 180.0 / drag.style.corners : 90;
    return polygonAround(drag.from, drag.from + direction(std::round(heading(arm) / step) * step) * length(arm),
                         drag.style);
}

/// Scales a figure down towards `anchor`, keeping its proportions, until it and its symmetric images lie in `area`.
void shrinkInto(Path &path, Vec anchor, const Box &area, const Symmetry &symmetry)
{
    double share = 1;
    for (const Symmetry::Image &image : symmetry.images()) {
        for (const Vec point : path.points) {
            const Segment arm{image(anchor), image(point)};
            if (area.contains(arm.to))
                continue;
            const std::optional<Segment> part = arm.partIn(area);
            share = std::min(share, part ? length(part->to - arm.from) / length(arm.span()) : 0);
        }
    }
    for (Vec &point : path.points)
        point = area.nearestTo(rounded(anchor + (point - anchor) * share));
}

} // namespace

Path ellipseIn(const Box &box, double tolerance, int turns)
{
    const Vec radii = box.size() / 2.0;
    const double needed = std::numbers::pi * std::sqrt(std::max(radii.x, radii.y) / (2 * tolerance));
    const int multiple = std::lcm(4, turns);
    const double wanted = std::clamp<double>(needed, fewestEllipseVertices, mostEllipseVertices);
    const int count = static_cast<int>(std::ceil(wanted / multiple)) * multiple;
    Path path;
    for (int i = 0; i < count; ++i)
        path.points.push_back(rounded(box.centre() + direction(360.0 * i / count) * radii));
    return path;
}

Path rectangleIn(const Box &box)
{
    return {{box.min, {box.max.x, box.min.y}, box.max, {box.min.x, box.max.y}}};
}

Path polygonAround(Vec centre, Vec corner, const PolygonStyle &style)
{
    const int count = style.star ? 2 * style.corners : style.corners;
    Path path;
    for (int i = 0; i < count; ++i) {
        const double share = style.star && i % 2 == 1 ? style.innerRadius : 1;
        path.points.push_back(rounded(centre + Rotation::of(360.0 * i / count)(corner - centre) * share));
    }
    return path;
}

std::vector<Path> PrimitiveDrag::paths(const Box &area, double tolerance, const Symmetry &symmetry) const
{
    const Box box = boxOf(*this, symmetry);
    Path path;
    if (type == Type::Polygon)
        path = polygonOf(*this, symmetry);
    else if (type == Type::Rectangle)
        path = rectangleIn(box);
    else
        path = ellipseIn(box, tolerance, box.centre() == Vec(0, 0) ? symmetry.turns : 1);
    shrinkInto(path, type == Type::Polygon ? from : symmetry.keptIn(area, box.centre()), area, symmetry);
    const Vec size = path.bounds().size();
    return std::min(size.x, size.y) < tolerance ? std::vector<Path>() : clampedTo(area, symmetry.copiesOf(path));
}

} // namespace sw
