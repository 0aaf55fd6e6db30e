// What each path of a drawn shape becomes in 3D. Seen from above, the slabs show as the paths do when they are painted
// in order.
#pragma once

#include "engine/content/Difference.h"
#include "engine/dangerous/Solid.h"

namespace sw {

/// For the paths that state no height or no fill.
struct SlabDefaults {
    double height = 0; ///< Of a solid path that lies on no other.
    Colour fill = 0;

    bool operator==(const SlabDefaults &) const = default;
};

/// Lengths are in the shape's units.
struct Slab {
    std::size_t path = 0; ///< Its index in the shape.
    std::vector<Path> loops; ///< With the inside on their right. An open path gives a thin rib.
    bool isCut = false; ///< By a hole.
    double height = 0;
    double lift = 0; ///< Of its middle.
    double bevel = 0; ///< How much of the height slopes, at the top and again at the bottom.
    Colour colour = 0; ///< The fill's, or else the line's. 0 stands for the colour of whatever wears the shape.
    Colour bevelColour = 0; ///< The same, or the line's where that is all that would show of a dark fill.
    Colour sideColour = 0; ///< Of its upright sides: the line's, if it has one.
    double trim = 0; ///< How wide a strip of the bevel has the line's colour too, round a bright fill.
    bool isVivid = false; ///< It has a bright fill of its own.
};

/// A hole has no slab, and neither has a path that is cut away wholly.
std::vector<Slab> slabsOf(const Shape &shape, const SlabDefaults &defaults);

} // namespace sw
