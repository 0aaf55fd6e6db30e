#include "editor/shapes/PathEdits.h"

#include "engine/qt/QtText.h"

#include <QColor>

namespace sw {
namespace {

/// The work of combining paths grows with the square of their number.
constexpr std::size_t mostCombinedPaths = 500;

PathSet insertPaths(Shape &shape, std::size_t place, const std::vector<Path> &paths)
{
    shape.paths.insert(shape.paths.begin() + static_cast<std::ptrdiff_t>(place), paths.begin(), paths.end());
    PathSet inserted;
    while (inserted.size() < paths.size())
        inserted.insert(place + inserted.size());
    return inserted;
}

std::vector<Path> pathsAt(const Shape &shape, const PathSet &paths)
{
    std::vector<Path> found;
    for (const std::size_t path : paths)
        found.push_back(shape.paths[path]);
    return found;
}

/// Makes one region from each path and its twins. A hole is instead cut from the regions before it, unless all the
/// paths are holes.
std::vector<Region> operandsOf(const Shape &shape, PathSet paths, const Symmetry &symmetry, bool areAllHoles)
{
    std::vector<Region> regions;
    while (!paths.empty()) {
        Region twins;
        for (const std::size_t twin : symmetry.withTwins(shape.paths, {*paths.begin()})) {
            if (paths.erase(twin) > 0)
                twins.push_back(shape.paths[twin]);
        }
        if (twins.front().hole && !areAllHoles) {
            for (Region &region : regions)
                region.insert(region.end(), twins.begin(), twins.end());
            continue;
        }
        for (Path &twin : twins)
            twin.hole = false;
        regions.push_back(std::move(twins));
    }
    return regions;
}

/// A hole cuts every path before it, but a hole that results from combining should show the paths `below`. So each such
/// hole is followed by copies of the pieces that it cuts out of those paths.
Region withHolesBacked(const Region &result, std::span<const Path> below)
{
    Region backed;
    for (const Path &path : result) {
        backed.push_back(path);
        for (std::size_t i = 0; path.hole && i < below.size(); ++i) {
            if (below[i].hole || !below[i].enclosesArea() || !below[i].bounds().touches(path.bounds()))
                continue;
            std::array regions{Region{below[i]}, Region{Path{path.points}}};
            std::ranges::copy_if(below.subspan(i), std::back_inserter(regions[0]), &Path::hole);
            regions[0].front().width = 0;
            std::ranges::move(combine(Combination::Intersect, regions).value_or(Region()), std::back_inserter(backed));
        }
    }
    return backed;
}

} // namespace

std::optional<std::size_t> pathAround(const Shape &shape, const PathSet &paths, Vec point)
{
    std::optional<std::size_t> found;
    for (const std::size_t index : paths) {
        const Path &path = shape.paths[index];
        if (!path.encloses(point))
            continue;
        const bool covers = path.hole || qAlpha(path.fill.value_or(0)) == 255;
        if (!found || covers || std::abs(path.area()) <= std::abs(shape.paths[*found].area()))
            found = index;
    }
    return found;
}

PathSet reorderPaths(Shape &shape, const PathSet &paths, std::size_t place)
{
    const std::vector<Path> moved = pathsAt(shape, paths);
    eraseSelected(shape.paths, paths);
    return insertPaths(shape, place - static_cast<std::size_t>(std::distance(paths.begin(), paths.lower_bound(place))),
                       moved);
}

PathSet duplicatePaths(Shape &shape, const PathSet &paths, Vec offset, const Symmetry &symmetry)
{
    Shape copies{.paths = pathsAt(shape, paths)};
    Selection all;
    while (all.size() < copies.pointCount())
        all.insert(all.end(), all.size());
    shiftVertices(copies, all, offset, {symmetry});
    return insertPaths(shape, shape.paths.size(), copies.paths);
}

PathSet completeSymmetry(Shape &shape, const PathSet &paths, const Symmetry &symmetry)
{
    std::vector<Path> completed;
    PathSet chosen;
    PathSet replaced;
    for (const std::size_t path : paths) {
        if (!replaced.contains(path)) {
            replaced.merge(symmetry.withTwins(shape.paths, {path}));
            chosen.insert(path);
        }
    }
    PathSet result;
    for (std::size_t index = 0; index < shape.paths.size(); ++index) {
        Path path = shape.paths[index];
        if (!replaced.contains(index))
            completed.push_back(path);
        if (!chosen.contains(index))
            continue;
        for (Vec &point : path.points)
            point = symmetry.keptIn(shapeSquare, point);
        for (Path &copy :
             clampedTo(shapeSquare, path.closed ? symmetry.copiesOf(path) : symmetry.joinedCopiesOf(path))) {
            result.insert(completed.size());
            completed.push_back(std::move(copy));
        }
    }
    shape.paths = std::move(completed);
    return result;
}

Combined combinePaths(Shape &shape, const PathSet &paths, Combination how, const Symmetry &symmetry)
{
    PathSet closed = paths;
    std::erase_if(closed, [&shape](std::size_t path) { return !shape.paths[path].enclosesArea(); });
    const bool areAllHoles = std::ranges::all_of(pathsAt(shape, closed), &Path::hole);
    // A hole below all the other paths cuts none of them, and stays as it is.
    while (!areAllHoles && shape.paths[*closed.begin()].hole)
        closed.erase(closed.begin());
    if (closed.size() < 2)
        return {.refusal = Text::tr("Select two or more closed paths first. Shift+click adds one.")};
    if (closed.size() > mostCombinedPaths)
        return {.refusal = Text::tr("At most %1 paths can be combined at once.").arg(mostCombinedPaths)};

    std::vector<Region> regions = operandsOf(shape, closed, symmetry, areAllHoles);
    if (regions.size() == 1)
        regions = operandsOf(shape, closed, {}, areAllHoles);
    std::optional<Region> result = combine(how, regions);
    if (!result)
        return {.refusal = Text::tr("These paths cross too often to be combined.")};
    if (result->empty())
        return {.refusal = Text::tr("Nothing would be left of these paths.")};
    if (areAllHoles && std::ranges::any_of(*result, &Path::hole))
        return {.refusal = Text::tr("That would leave an island inside a hole. Draw the island as a path of its own.")};

    const std::size_t place = *closed.begin();
    Region added = withHolesBacked(*result, std::span(shape.paths).first(place));
    for (Path &path : added)
        path.hole = path.hole || areAllHoles;
    eraseSelected(shape.paths, closed);
    return {insertPaths(shape, place, added)};
}

} // namespace sw
