// Turns each path of a drawn shape into a slab in 3D. Seen from above, the slabs look like the paths painted in order.
#pragma once

#include "engine/content/Difference.h"
#include "engine/dangerous/Solid.h"

namespace sw {

/// The values for paths that set no height or no fill of their own.
struct SlabDefaults {
    double height = 0; ///< The height of a solid path that does not lie on another path.
    Colour fill = 0;

    bool operator==(const SlabDefaults &) const = default;
};

/// Lengths are in the shape's units.
struct Slab {
    std::size_t path = 0; ///< The index of the slab's path in the shape.
    std::vector<Path> loops; ///< Each loop has the inside on its right. An open path becomes a thin rib.
    bool isCut = false; ///< Whether a hole cuts into the slab.
    double height = 0;
    double lift = 0; ///< The vertical position of the slab's middle.
    double bevel = 0; ///< How much of the height slopes, at the top and again at the bottom.
    Colour colour = 0; ///< The fill colour, or else the line colour. 0 means the colour of the body that has the shape.
    /// The same as `colour` if the fill is bright. With a dark fill it is `sideColour`, so that the outline shows.
    Colour bevelColour = 0;
    Colour sideColour = 0; ///< The colour of the upright sides. It is the line colour if the path has a line.
    double trim = 0; ///< Around a bright fill, the width of the strip of the bevel that also has the line colour.
    bool isVivid = false; ///< Whether the path has a bright fill of its own.
};

/// A hole gets no slab, and neither does a path that holes cut away completely.
std::vector<Slab> slabsOf(const Shape &shape, const SlabDefaults &defaults);

} // namespace sw
