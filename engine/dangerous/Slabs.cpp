#include "engine/dangerous/Slabs.h"

#include "engine/content/Holes.h"
#include "engine/content/Simplify.h"
#include "engine/content/Trim.h"

namespace sw {
namespace {

/// A shape with more points is simplified, because the cost of bevelling grows with the square of a path's points.
constexpr std::size_t mostPoints = 400;

// In the shape's units.
constexpr double ribWidth = 0.035;
constexpr double reliefHeight = 0.06; ///< How far a path rises above the hull that it lies on.
constexpr double layerHeight = 0.01; ///< Enough for one colour to show over another.
constexpr double widestTrim = 0.06;
constexpr double thinnestSlab = 0.004;

constexpr double bevelShare = 0.88; ///< The share of a hull's height that is bevelled.

/// Reduces the paths to `mostPoints` in all. Every path keeps its index, so a path that is dropped stays in the list
/// with fewer than two points.
std::vector<Path> withinBudget(std::vector<Path> paths)
{
    const auto count = [&paths] { return Shape{.paths = paths}.pointCount(); };
    for (double tolerance = 0.002; count() > mostPoints && tolerance < 4; tolerance *= 2) {
        for (Path &path : paths)
            simplify(path, tolerance);
    }
    std::size_t kept = 0;
    for (Path &path : paths) {
        path.points.erase(std::unique(path.points.begin(), path.points.end()), path.points.end());
        path.points.resize(std::min(path.points.size(), mostPoints - kept));
        kept += path.points.size();
    }
    return paths;
}

Loop ribAround(const std::vector<Vec> &line, double width)
{
    Loop outline(2 * line.size());
    for (std::size_t i = 0; i < line.size(); ++i) {
        const Vec aside =
            perpendicular(unit(line[std::min(i + 1, line.size() - 1)] - line[i == 0 ? 0 : i - 1])) * (width / 2);
        outline[i] = line[i] - aside;
        outline[outline.size() - 1 - i] = line[i] + aside;
    }
    return outline;
}

/// `spare` is how many more points the cutting of holes may add to the shape. A path that needs more is left uncut.
std::vector<Path> loopsOf(const CutPath &cut, std::size_t &spare)
{
    const Path &path = *cut.path;
    if (cut.rest) {
        Shape rest;
        for (const Loop &loop : cut.rest->loops)
            rest.paths.push_back({loop});
        if (rest.pointCount() <= spare + path.points.size()) {
            spare = spare + path.points.size() - rest.pointCount();
            return rest.paths;
        }
    }
    if (path.points.size() < 2 || (!path.enclosesArea() && path.width == 0))
        return {};
    Path outline{path.enclosesArea() ? path.points : ribAround(path.points, ribWidth * path.width)};
    if (outline.area() < 0)
        std::ranges::reverse(outline.points);
    return {outline};
}

void colour(Slab &slab, const Path &path, const SlabDefaults &defaults, double trimWidth)
{
    const Colour line = path.colour.value_or(0);
    const Colour fill = path.fill.value_or(defaults.fill);
    slab.colour = path.enclosesArea() && fill >> 24 != 0 ? fill | 0xff000000 : line;
    slab.sideColour = path.width > 0 ? line : slab.colour;
    slab.bevelColour = isBright(fill | 0xff000000) ? slab.colour : slab.sideColour;
    slab.isVivid = path.enclosesArea() && isBright(path.fill.value_or(0));
    if (slab.isVivid && slab.sideColour != slab.colour)
        slab.trim = std::min(trimWidth, widestTrim) * path.width;
}

/// The share of one path's points that lie inside another.
double shareInside(const Path &path, const Path &other)
{
    const auto inside = std::ranges::count_if(path.points, [&other](Vec point) { return other.encloses(point); });
    return static_cast<double>(inside) / static_cast<double>(path.points.size());
}

bool overlap(const Slab &a, const Slab &b)
{
    const auto isInside = [](const Slab &slab, Vec point) {
        return std::ranges::count_if(slab.loops, [point](const Path &loop) { return loop.encloses(point); }) % 2 == 1;
    };
    const auto reachesInto = [&](const Slab &one, const Slab &other) {
        for (const Path &loop : one.loops) {
            for (std::size_t i = 0; i < loop.points.size(); ++i) {
                const Segment edge = loop.edge(i);
                const Vec inwards = perpendicular(unit(edge.span())) * 1e-3;
                if (isInside(other, edge.at(0.01) + inwards) || isInside(other, edge.at(0.5) + inwards))
                    return true;
            }
        }
        return false;
    };
    return reachesInto(a, b) || reachesInto(b, a);
}

/// Gives each slab in turn its height and lift.
class Stack
{
public:
    Stack(std::span<const Path> paths, double usualHeight) : m_paths(paths), m_usualHeight(usualHeight) {}

    void add(Slab slab)
    {
        const Path &path = m_paths[slab.path];
        const bool isHull = path.solid && path.enclosesArea();
        Layer layer{.isRelief = !isHull};
        slab.height = m_usualHeight + (isHull ? 0 : 2 * reliefHeight);
        if (const std::optional<std::size_t> base = baseOf(slab, isHull)) {
            const Slab &under = slabs[*base];
            slab.height = under.height + (m_layers[*base].isRelief ? 0 : 2 * reliefHeight);
            slab.lift = under.lift;
            layer = {.isRelief = true, .isPlaced = m_layers[*base].isPlaced};
        }
        // Raise this slab above earlier slabs of other colours, so that it shows. An earlier slab whose height or lift
        // the designer has set may stay higher.
        for (std::size_t i = 0; i < slabs.size(); ++i) {
            const Slab &other = slabs[i];
            const bool isInTheWay = m_layers[i].isPlaced ? other.height == slab.height : other.height >= slab.height;
            if (isInTheWay && other.lift == slab.lift && other.colour != slab.colour && overlap(slab, other))
                slab.height = other.height + 2 * layerHeight;
        }
        slab.height = std::max(path.height.value_or(slab.height), thinnestSlab);
        slab.lift = path.lift.value_or(slab.lift);
        slab.bevel = layer.isRelief ? std::min(reliefHeight, slab.height / 4) : bevelShare * slab.height / 2;
        layer.isPlaced = layer.isPlaced || path.height || path.lift;
        slabs.push_back(std::move(slab));
        m_layers.push_back(layer);
    }

    std::vector<Slab> slabs;

private:
    struct Layer {
        /// A relief has upright sides and a narrow bevel, so that all of it shows above its base.
        bool isRelief = false;
        bool isPlaced = false; ///< Whether the slab's path, or the slab under it, sets a height or a lift.
    };

    /// The index of the latest slab that most of this slab lies on. A solid path does not lie on a slab of its own
    /// colour, but merges with it. An island inside a hole has no base.
    std::optional<std::size_t> baseOf(const Slab &slab, bool isHull) const
    {
        for (std::size_t i = slabs.size(); i-- > 0;) {
            const Slab &under = slabs[i];
            if ((!isHull || under.colour != slab.colour) &&
                shareInside(m_paths[slab.path], m_paths[under.path]) > 0.5 && overlap(slab, under))
                return i;
        }
        return {};
    }

    std::span<const Path> m_paths;
    double m_usualHeight;
    std::vector<Layer> m_layers;
};

} // namespace

std::vector<Slab> slabsOf(const Shape &shape, const SlabDefaults &defaults)
{
    const std::vector<Path> paths = withinBudget(shape.paths);
    const std::vector<double> trimWidths = trimWidthsOf(paths);
    Stack stack(paths, defaults.height);
    std::size_t spare = 2 * mostPoints;
    for (const CutPath &cut : cutHoles(paths)) {
        Slab slab{.path = static_cast<std::size_t>(cut.path - paths.data()),
                  .loops = loopsOf(cut, spare),
                  .isCut = cut.rest.has_value()};
        colour(slab, *cut.path, defaults, trimWidths[slab.path]);
        if (!slab.loops.empty())
            stack.add(std::move(slab));
    }
    return std::move(stack.slabs);
}

} // namespace sw
