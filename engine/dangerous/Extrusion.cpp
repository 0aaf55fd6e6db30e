#include "engine/dangerous/Extrusion.h"

#include "engine/content/Simplify.h"

namespace sw {
namespace {

/// A more detailed shape is simplified, since bevelling costs the square of a path's points.
constexpr std::size_t mostPoints = 400;

// In the shape's units.
constexpr double ribWidth = 0.035;
constexpr double reliefHeight = 0.06;

std::vector<Path> withinBudget(std::vector<Path> paths)
{
    const auto count = [&paths] { return Shape{.paths = paths}.pointCount(); };
    for (double tolerance = 0.002; count() > mostPoints && tolerance < 4; tolerance *= 2) {
        for (Path &path : paths)
            simplify(path, tolerance);
    }
    std::size_t kept = 0;
    std::erase_if(paths, [&kept](Path &path) {
        path.points.erase(std::unique(path.points.begin(), path.points.end()), path.points.end());
        path.points.resize(std::min(path.points.size(), mostPoints - kept));
        kept += path.points.size();
        return path.points.size() < 2;
    });
    return paths;
}

std::vector<Vec> ribAround(const std::vector<Vec> &line)
{
    std::vector<Vec> outline(2 * line.size());
    for (std::size_t i = 0; i < line.size(); ++i) {
        const Vec aside =
            perpendicular(unit(line[std::min(i + 1, line.size() - 1)] - line[i == 0 ? 0 : i - 1])) * (ribWidth / 2);
        outline[i] = line[i] - aside;
        outline[outline.size() - 1 - i] = line[i] + aside;
    }
    return outline;
}

/// Each corner of a clockwise outline moved inwards, but never as far as the middle of the part that it is on.
std::vector<Vec> inset(const Path &outline, double width)
{
    const std::size_t count = outline.points.size();
    std::vector<Vec> inner;
    for (std::size_t i = 0; i < count; ++i) {
        const Segment before = outline.edge((i + count - 1) % count);
        const Segment after = outline.edge(i);
        const Vec sum = perpendicular(unit(before.span()) + unit(after.span()));
        // The longer way in at a sharp corner keeps both edges parallel to what they were.
        const Segment way{after.from, after.from + unit(sum) * (2 * width / std::max(length(sum), 0.4) / 0.4)};
        double free = 1;
        for (std::size_t other = 0; other < count; ++other) {
            if (other != i && (other + 1) % count != i && touch(way, outline.edge(other), 1e-9))
                free = std::min(free, meetingFraction(way, outline.edge(other)));
        }
        const double shortest = std::min(length(before.span()), length(after.span()));
        inner.push_back(way.at(std::min(0.4 * free, std::max(0.7 * shortest, width / 2) / length(way.span()))));
    }
    return inner;
}

/// Upright sides as high as `rim`, and then a bevel up to `top`. The underside mirrors that.
void addSlab(Solid &solid, std::vector<Vec> points, double rim, double top, Paint paint)
{
    Path outline{std::move(points)};
    if (outline.area() < 0)
        std::ranges::reverse(outline.points);

    const auto ringAt = [&solid](const std::vector<Vec> &flat, double height) {
        std::vector<Vec3> ring;
        for (const Vec point : flat)
            ring.emplace_back(point.x, height, -point.y);
        return solid.addRing(ring);
    };
    const std::vector<Vec> inner = inset(outline, std::min(top - rim, 0.36));
    const std::array rings{ringAt(inner, -top), ringAt(outline.points, -rim), ringAt(outline.points, rim),
                           ringAt(inner, top)};
    solid.addCap(rings.front(), true, paint);
    for (std::size_t i = 1; i < rings.size(); ++i)
        solid.addBand(rings[i - 1], rings[i], paint);
    solid.addCap(rings.back(), false, paint);
}

} // namespace

Solid extrude(const Shape &shape, double thickness)
{
    Solid solid;
    for (const Path &path : withinBudget(shape.paths)) {
        const bool isHull = path.solid && path.enclosesArea();
        const Paint paint{path.colour.value_or(0)};
        if (isHull)
            addSlab(solid, path.points, 0.12 * thickness, thickness, paint);
        else
            addSlab(solid, path.enclosesArea() ? path.points : ribAround(path.points), thickness,
                    thickness + reliefHeight, paint);
    }
    return solid;
}

} // namespace sw
