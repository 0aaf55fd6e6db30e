#include "engine/content/Holes.h"

#include "engine/content/Limits.h"

#include <algorithm>

namespace sw {
namespace {

std::vector<CutPath> cutWithin(std::span<const Path> paths, Budget &budget)
{
    std::vector<const Path *> holes;
    std::vector<Box> boxes;
    for (const Path &path : paths) {
        if (path.isHole()) {
            holes.push_back(&path);
            boxes.push_back(path.bounds());
        }
    }
    std::vector<CutPath> all;
    std::size_t passed = 0;
    for (const Path &path : paths) {
        if (path.isHole()) {
            ++passed;
            continue;
        }
        const Box box = path.bounds();
        std::vector<const Path *> near;
        for (std::size_t i = passed; i < holes.size() && path.enclosesArea() && budget.spend(1); ++i) {
            if (box.touches(boxes[i]))
                near.push_back(holes[i]);
        }
        all.push_back({&path, near.empty() ? std::nullopt : subtract(path, near, budget)});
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
        plain.push_back({.points = asOnePolygon(rest->loops), .solid = path->solid, .fill = path->fill, .width = 0});
        for (const auto &[source, points] : rest->lines) {
            plain.push_back({.points = points,
                             .closed = false,
                             .solid = path->solid,
                             .colour = source->colour ? source->colour : path->colour,
                             .width = source->width});
        }
    }
    return plain;
}

} // namespace sw
