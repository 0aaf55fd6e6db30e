#include "engine/content/Holes.h"

#include "engine/content/Limits.h"

#include <algorithm>

namespace sw {
namespace {

/// The paths of a shape that take something away from those before them.
class Cutters
{
public:
    Cutters(std::span<const Path> paths, bool (*cuts)(const Path &))
    {
        for (const Path &path : paths) {
            if (cuts(path)) {
                m_paths.push_back(&path);
                m_boxes.push_back(path.bounds());
            }
        }
    }

    /// Those that come after one of the shape's paths, and are near enough to reach it.
    std::vector<const Path *> after(const Path &path, Budget &budget) const
    {
        const Box box = path.bounds();
        std::vector<const Path *> near;
        for (std::size_t i = 0; i < m_paths.size() && budget.spend(1); ++i) {
            if (m_paths[i] > &path && box.touches(m_boxes[i]))
                near.push_back(m_paths[i]);
        }
        return near;
    }

private:
    std::vector<const Path *> m_paths;
    std::vector<Box> m_boxes;
};

std::vector<CutPath> cutWithin(std::span<const Path> paths, Budget &budget)
{
    const Cutters holes(paths, [](const Path &path) { return path.isHole(); });
    std::vector<CutPath> all;
    for (const Path &path : paths) {
        if (path.isHole())
            continue;
        const std::vector<const Path *> near = holes.after(path, budget);
        all.push_back({&path, near.empty() || !path.enclosesArea() ? std::nullopt : subtract(path, near, budget)});
    }
    return all;
}

/// One polygon that fills as all the loops do. It goes to each loop and back along the same line, which has no area.
std::vector<Vec> asOnePolygon(const std::vector<Loop> &loops)
{
    std::vector<Vec> points;
    for (const Loop &loop : loops) {
        points.insert(points.end(), loop.begin(), loop.end());
        points.push_back(loop.front());
        points.push_back(loops.front().front());
    }
    return points;
}

Path fillOf(const Path &path, std::vector<Vec> points)
{
    return {.points = std::move(points), .solid = path.solid, .fill = path.fill, .width = 0};
}

void addLines(std::vector<Path> &paths, const std::vector<Difference::Line> &lines, const Path &owner)
{
    for (const auto &[source, points] : lines) {
        paths.push_back({.points = points,
                         .closed = false,
                         .solid = owner.solid,
                         .colour = source->colour ? source->colour : owner.colour,
                         .width = source->width});
    }
}

bool isOpaque(const Path &path)
{
    return path.enclosesArea() && path.fill.value_or(0) >> 24 == 0xff;
}

} // namespace

bool hasHoles(std::span<const Path> paths)
{
    return std::ranges::any_of(paths, &Path::isHole);
}

std::vector<CutPath> cutHoles(std::span<const Path> paths)
{
    Budget budget(limits::holeSteps);
    return cutWithin(paths, budget);
}

bool canCutHoles(std::span<const Path> paths)
{
    Budget budget(limits::holeSteps);
    cutWithin(paths, budget);
    return !budget.isSpent();
}

std::vector<Path> outlinesOf(std::span<const Path> paths)
{
    std::vector<Path> outlines;
    for (const auto &[path, rest] : cutHoles(paths)) {
        if (!rest) {
            outlines.push_back(*path);
            continue;
        }
        for (const Loop &loop : rest->loops)
            outlines.push_back({loop});
    }
    return outlines;
}

std::vector<Path> withHolesCut(std::span<const Path> paths)
{
    std::vector<Path> plain;
    for (const auto &[path, rest] : cutHoles(paths)) {
        if (!rest) {
            plain.push_back(*path);
            continue;
        }
        if (rest->loops.empty())
            continue;
        plain.push_back(fillOf(*path, asOnePolygon(rest->loops)));
        addLines(plain, rest->lines, *path);
    }
    return plain;
}

std::vector<Path> flattened(std::span<const Path> paths)
{
    const std::vector<Path> plain = withHolesCut(paths);
    Budget budget;
    const Cutters covers(plain, isOpaque);
    std::vector<Path> flat;
    for (const Path &path : plain) {
        const std::vector<const Path *> over = covers.after(path, budget);
        const auto lines = over.empty() || path.width == 0 ? std::nullopt : lineOutside(path, over, budget);
        if (!lines) {
            flat.push_back(path);
            continue;
        }
        if (path.enclosesArea())
            flat.push_back(fillOf(path, path.points));
        addLines(flat, *lines, path);
    }
    return flat;
}

} // namespace sw
