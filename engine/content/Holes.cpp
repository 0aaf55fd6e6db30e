#include "engine/content/Holes.h"

#include "engine/content/Limits.h"
#include "engine/content/Trim.h"

#include <algorithm>

namespace sw {
namespace {

/// The paths of a shape that cut or cover the paths before them.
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

    /// The cutters that come after `path` in the shape, and whose bounding boxes touch its own.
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

/// One polygon that fills the same area as all the loops. It goes to each loop and back along one line, which adds no
/// area.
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

Path lineOf(const Difference::Line &line, const Path &owner)
{
    return {.points = line.points,
            .closed = false,
            .solid = owner.solid,
            .colour = line.source->colour ? line.source->colour : owner.colour,
            .width = line.source->width};
}

/// Visits the paths of `withHolesCut`, each with the one of `paths` that it comes from.
template <class Visit>
void forEachPlainPath(std::span<const Path> paths, Visit visit)
{
    for (const auto &[path, rest] : cutHoles(paths)) {
        if (!rest) {
            visit(*path, *path);
            continue;
        }
        if (rest->loops.empty())
            continue;
        visit(fillOf(*path, asOnePolygon(rest->loops)), *path);
        for (const Difference::Line &line : rest->lines)
            visit(lineOf(line, *path), *line.source);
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
    forEachPlainPath(paths, [&plain](Path path, const Path &) { plain.push_back(std::move(path)); });
    return plain;
}

std::vector<FlatPath> flattened(std::span<const Path> paths)
{
    const std::vector<double> trimWidths = trimWidthsOf(paths);
    std::vector<Path> plain;
    std::vector<double> plainWidths;
    forEachPlainPath(paths, [&](Path path, const Path &source) {
        plain.push_back(std::move(path));
        plainWidths.push_back(trimWidths[static_cast<std::size_t>(&source - paths.data())]);
    });
    Budget budget;
    const Cutters covers(plain, isOpaque);
    std::vector<FlatPath> flat;
    for (std::size_t i = 0; i < plain.size(); ++i) {
        const Path &path = plain[i];
        const std::vector<const Path *> over = covers.after(path, budget);
        const auto lines = over.empty() || path.width == 0 ? std::nullopt : lineOutside(path, over, budget);
        if (!lines) {
            flat.push_back({path, plainWidths[i]});
            continue;
        }
        if (path.enclosesArea())
            flat.push_back({fillOf(path, path.points)});
        for (const Difference::Line &line : *lines)
            flat.push_back({lineOf(line, path), plainWidths[i]});
    }
    return flat;
}

} // namespace sw
