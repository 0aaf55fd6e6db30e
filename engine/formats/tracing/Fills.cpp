#include "engine/formats/tracing/Fills.h"

#include <map>

namespace sw {
namespace {

// Where the drawing is [-1..1].
constexpr double smallestPatch = 0.004; ///< The diagonal of its box.
constexpr double thinnestPatch = 1e-4;

/// A connected, visible region of one colour.
struct ColourPatch {
    Path outline;
    std::vector<Path> holes; ///< Including the holes that other patches fill.
    const Fill *lowest = nullptr; ///< The lowest of the fills that it is made of.
    double size = 0; ///< The area within its outline.
    std::size_t layer = 0;
};

/// Groups the fills into sets whose members merge where they touch. Each set is in painting order.
std::vector<std::vector<const Fill *>> setsOf(const std::vector<Fill> &fills)
{
    std::vector<std::vector<const Fill *>> sets;
    std::map<std::tuple<Colour, std::size_t, bool>, std::size_t> places;
    for (const Fill &fill : fills) {
        if (fill.visible.empty())
            continue;
        const Colour colour = fill.pigment.colour;
        std::size_t place = sets.size();
        if (fill.pigment.isOpaque && fill.stroke.value_or(colour) == colour)
            place = places.try_emplace({colour, fill.firstOfGroup, fill.use == Trace::Use::Decoration}, place)
                        .first->second;
        sets.resize(std::max(sets.size(), place + 1));
        sets[place].push_back(&fill);
    }
    return sets;
}

/// A point just inside the area that the loop bounds.
Vec pointBeside(const Path &loop)
{
    Segment longest = loop.edge(0);
    for (std::size_t i = 1; i < loop.edgeCount(); ++i)
        longest = length(loop.edge(i).span()) > length(longest.span()) ? loop.edge(i) : longest;
    const Vec along = unit(longest.span());
    return longest.at(0.5) + Vec(-along.y, along.x) * seam;
}

std::vector<ColourPatch> patchesOf(const std::vector<const Fill *> &set, Pinch pinch, Budget &budget)
{
    Area loops;
    for (const Fill *fill : set)
        loops.insert(loops.end(), fill->visible.begin(), fill->visible.end());
    loops = unionOf(loops, pinch, budget);

    std::vector<ColourPatch> patches;
    for (const Path &loop : loops) {
        if (const double size = loop.area(); size > 0)
            patches.push_back({.outline = loop, .size = size});
    }
    std::ranges::sort(patches, {}, &ColourPatch::size);
    BoxIndex index;
    for (std::size_t i = 0; i < patches.size(); ++i)
        index.add(i, patches[i].outline.bounds());
    // The smaller patches come first, so this finds the innermost.
    const auto patchRound = [&](Vec point) -> ColourPatch * {
        const std::vector<std::size_t> near = index.touching({point, point});
        for (const std::size_t i : near) {
            if (i == near.back() ||
                (budget.spend(std::ssize(patches[i].outline.points)) && patches[i].outline.encloses(point)))
                return &patches[i];
        }
        return nullptr;
    };
    for (const Path &loop : loops) {
        if (ColourPatch *patch = loop.area() < 0 ? patchRound(loop.points.front()) : nullptr)
            patch->holes.push_back(loop);
    }
    for (const Fill *fill : set) {
        for (const Path &loop : fill->visible) {
            if (ColourPatch *patch = patchRound(pointBeside(loop)); patch && !patch->lowest)
                patch->lowest = fill;
        }
    }
    for (ColourPatch &patch : patches) {
        patch.lowest = patch.lowest ? patch.lowest : set.back();
        patch.layer = patch.lowest->layer;
    }
    return patches;
}

/// Sorts by layer, except that a patch that lies in a hole comes after the patch that has the hole.
void sortForPainting(std::vector<ColourPatch> &patches)
{
    std::ranges::sort(patches, std::greater(), &ColourPatch::size);
    std::vector<std::pair<Box, std::size_t>> holes; // Each with its patch's layer.
    BoxIndex index;
    for (ColourPatch &patch : patches) {
        const Box box = patch.outline.bounds();
        for (const std::size_t i : index.touching({box.min, box.min})) {
            if (holes[i].first.encloses(box))
                patch.layer = std::max(patch.layer, holes[i].second);
        }
        for (const Path &hole : patch.holes) {
            holes.emplace_back(hole.bounds().grown(2 * seam), patch.layer);
            index.add(holes.size() - 1, holes.back().first);
        }
    }
    std::ranges::sort(patches, {}, [](const ColourPatch &patch) { return std::pair(patch.layer, -patch.size); });
}

/// Clipper starts an outline anywhere. This gives it the starting point and the direction of the drawn outline.
void follow(Path &outline, const Path &drawn)
{
    if (drawn.area() < 0)
        std::ranges::reverse(outline.points);
    const auto distance = [start = drawn.points.front()](Vec point) { return length(point - start); };
    std::ranges::rotate(outline.points, std::ranges::min_element(outline.points, {}, distance));
}

bool isASpeck(const Path &loop)
{
    return length(loop.bounds().size()) < smallestPatch || std::abs(loop.area()) < thinnestPatch * loop.length() / 2;
}

} // namespace

std::vector<Trace> outlinesOf(const std::vector<Fill> &fills, const Covers &covers, Budget &budget)
{
    std::vector<ColourPatch> patches;
    const std::vector<std::vector<const Fill *>> sets = setsOf(fills);
    // If two colours both joined at the same corner, a patch could lie half in a hole and half outside it.
    const Pinch pinch = sets.size() == 1 ? Pinch::Holds : Pinch::Parts;
    for (const std::vector<const Fill *> &set : sets)
        std::ranges::move(patchesOf(set, pinch, budget), std::back_inserter(patches));
    sortForPainting(patches);

    std::vector<Trace> traces;
    const Fill *background = nullptr;
    for (ColourPatch &patch : patches) {
        const Fill &fill = *patch.lowest;
        if (fill.use == Trace::Use::Background)
            background = &fill;
        if (fill.use == Trace::Use::Background || isASpeck(patch.outline))
            continue;
        Trace trace{std::move(patch.outline), {}, fill.stroke ? fill.source->style : StrokeStyle(), fill.use};
        follow(trace.path, fill.source->subpaths.front());
        trace.path.colour = fill.stroke;
        trace.path.fill = fill.pigment.colour;
        for (Path &hole : patch.holes) {
            std::ranges::reverse(hole.points);
            if (!isASpeck(hole) && !covers.fillUp(hole, fill, budget))
                trace.holes.push_back(std::move(hole));
        }
        traces.push_back(std::move(trace));
    }
    if (background) {
        Trace whole{.path = background->area.front(), .use = Trace::Use::Background};
        whole.path.fill = background->pigment.colour;
        traces.insert(traces.begin(), std::move(whole));
    }
    return traces;
}

} // namespace sw
