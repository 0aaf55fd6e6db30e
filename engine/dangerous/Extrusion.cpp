#include "engine/dangerous/Extrusion.h"

#include "engine/dangerous/Caps.h"

namespace sw {
namespace {

constexpr double widestBevel = 0.36; ///< In the shape's units.
constexpr double narrowing = 0.6;
constexpr int mostNarrowings = 12;

/// Moves each corner of one of a slab's loops inwards by `width`. Where the slab is narrow, a corner moves less, so
/// that it stops short of the middle.
Loop inset(const Path &outline, std::span<const Path> loops, double width)
{
    const std::size_t count = outline.points.size();
    Loop inner;
    for (std::size_t i = 0; i < count; ++i) {
        const Segment before = outline.edge((i + count - 1) % count);
        const Segment after = outline.edge(i);
        const Vec sum = perpendicular(unit(before.span()) + unit(after.span()));
        // A sharp corner moves farther, so that both of its edges stay parallel to the original edges.
        const Segment way{after.from, after.from + unit(sum) * (2 * width / std::max(length(sum), 0.4) / 0.4)};
        double free = 1;
        for (const Path &loop : loops) {
            for (std::size_t other = 0; other < loop.points.size(); ++other) {
                const Segment edge = loop.edge(other);
                if (edge.from != way.from && edge.to != way.from && touch(way, edge, 1e-9))
                    free = std::min(free, meetingFraction(way, edge));
            }
        }
        const double shortest = std::min(length(before.span()), length(after.span()));
        inner.push_back(way.at(std::min(0.4 * free, std::max(0.7 * shortest, width / 2) / length(way.span()))));
    }
    return inner;
}

/// The sloping strip along one edge of a loop, as seen from above.
struct Strip {
    Segment outer;
    Vec *innerFrom;
    Vec *innerTo;

    Segment inner() const { return {*innerFrom, *innerTo}; }

    bool runsInto(const Strip &other) const
    {
        const Path area{{outer.from, outer.to, *innerTo, *innerFrom}};
        return touch(inner(), other.inner(), 0) || area.encloses(other.outer.from) || area.encloses(*other.innerFrom);
    }
};

/// Where a slab is narrow, as between a hole and the outline, the bevels from its two sides would cross. This narrows
/// them until they do not.
void partBevels(std::span<const Path> loops, std::vector<Loop> &inner)
{
    std::vector<Strip> strips;
    std::vector<Box> boxes;
    for (std::size_t i = 0; i < loops.size(); ++i) {
        for (std::size_t j = 0; j < inner[i].size(); ++j) {
            const Strip &strip =
                strips.emplace_back(Strip{loops[i].edge(j), &inner[i][j], &inner[i][(j + 1) % inner[i].size()]});
            boxes.push_back(strip.outer.box());
            boxes.back().add(strip.inner().box());
        }
    }
    for (int round = 0; round < mostNarrowings; ++round) {
        std::vector<const Strip *> tooWide;
        for (std::size_t i = 0; i < strips.size(); ++i) {
            for (std::size_t j = 0; j < strips.size(); ++j) {
                const Strip &own = strips[i];
                const Strip &other = strips[j];
                const bool isBeside = i == j || own.outer.to == other.outer.from || own.outer.from == other.outer.to ||
                                      own.outer.from == other.outer.from;
                if (!isBeside && boxes[i].touches(boxes[j]) && (own.runsInto(other) || other.runsInto(own))) {
                    tooWide.push_back(&own);
                    break;
                }
            }
        }
        if (tooWide.empty())
            return;
        for (const Strip *strip : tooWide) {
            *strip->innerFrom = Segment{strip->outer.from, *strip->innerFrom}.at(narrowing);
            *strip->innerTo = Segment{strip->outer.to, *strip->innerTo}.at(narrowing);
        }
    }
}

/// Adds a ring part of the way up a bevel. Seen from above, the ring is `width` from the bevel's foot, but it is never
/// more than half way up.
Solid::Ring ringOnBevel(Solid &solid, const Solid::Ring &foot, const Solid::Ring &top, double width)
{
    std::vector<Vec3> ring;
    for (std::size_t i = 0; i < foot.size(); ++i) {
        const Vec3 from = solid.vertices()[foot[i]];
        const Vec3 way = solid.vertices()[top[i]] - from;
        const auto distanceFrom = [&](std::size_t neighbour) {
            return std::abs(cross(unit(solid.vertices()[foot[neighbour % foot.size()]] - from), way).y);
        };
        const double inwards = std::max(distanceFrom(i + 1), distanceFrom(i + foot.size() - 1));
        ring.push_back(from + way * (width / std::max(inwards, 2 * width)));
    }
    return solid.addRing(ring);
}

} // namespace

/// A slab has upright sides, with one bevel above them and another below.
void addSlab(Solid &solid, const Slab &slab)
{
    const auto ringAt = [&](const Loop &flat, double height) {
        std::vector<Vec3> ring;
        for (const Vec point : flat)
            ring.emplace_back(point.x, slab.lift + height, -point.y);
        return solid.addRing(ring);
    };
    const auto paintOf = [&slab](Colour colour) { return Paint{.colour = colour, .isVivid = slab.isVivid}; };
    const double top = slab.height / 2;
    const double rim = top - slab.bevel;
    std::vector<Loop> caps;
    for (const Path &loop : slab.loops)
        caps.push_back(inset(loop, slab.loops, std::min(slab.bevel, widestBevel)));
    if (slab.isCut)
        partBevels(slab.loops, caps);
    Solid::Ring below;
    Solid::Ring above;
    for (std::size_t i = 0; i < caps.size(); ++i) {
        const Loop &outer = slab.loops[i].points;
        const std::array rings{ringAt(caps[i], -top), ringAt(outer, -rim), ringAt(outer, rim), ringAt(caps[i], top)};
        // The sides have the line's colour. A trim extends that colour onto both bevels, so that it shows from above
        // and below.
        const bool hasTrim = slab.trim > 0;
        const Solid::Ring lower = hasTrim ? ringOnBevel(solid, rings[1], rings[0], slab.trim) : rings[1];
        const Solid::Ring upper = hasTrim ? ringOnBevel(solid, rings[2], rings[3], slab.trim) : rings[2];
        solid.addBand(rings[0], lower, paintOf(slab.bevelColour));
        solid.addBand(rings[1], rings[2], paintOf(slab.sideColour));
        solid.addBand(upper, rings[3], paintOf(slab.bevelColour));
        if (hasTrim) {
            solid.addBand(lower, rings[1], paintOf(slab.sideColour));
            solid.addBand(rings[2], upper, paintOf(slab.sideColour));
        }
        below.insert(below.end(), rings[0].begin(), rings[0].end());
        above.insert(above.end(), rings[3].begin(), rings[3].end());
    }
    for (const std::vector<std::size_t> &face : facesOfCap(caps)) {
        for (const Solid::Ring *all : {&below, &above}) {
            Solid::Ring ring;
            for (const std::size_t corner : face)
                ring.push_back((*all)[corner]);
            solid.addCap(std::move(ring), all == &below, paintOf(slab.colour));
        }
    }
}

Solid extrude(const Shape &shape, const SlabDefaults &defaults)
{
    Solid solid;
    for (const Slab &slab : slabsOf(shape, defaults))
        addSlab(solid, slab);
    return solid;
}

} // namespace sw
