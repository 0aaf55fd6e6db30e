#pragma once

#include "engine/formats/tracing/BoxIndex.h"
#include "engine/formats/tracing/PaintedPath.h"

namespace sw {

/// An area that is painted in one colour.
struct Fill {
    Area area; ///< Within its clip.
    Pigment pigment;
    std::size_t layer = 0; ///< Higher ones are painted later.
    std::size_t firstOfGroup = 0; ///< The lowest layer that it can hide.
    Trace::Use use = Trace::Use::Body;
    const PaintedPath *source = nullptr;
    std::optional<Colour> stroke; ///< Of a line round all of it.
    Area visible; ///< What no cover hides of it.

    /// Decoration hides nothing, since it must take nothing from what collides.
    bool isACover() const { return pigment.isOpaque && use == Trace::Use::Body; }
};

/// The fills that hide what was painted before them.
class Covers
{
public:
    /// Also works out what is `visible` of each fill.
    Covers(std::vector<Fill> &fills, Budget &budget);

    /// Those that may hide something of a box on that layer.
    std::vector<const Fill *> over(const Box &box, std::size_t layer, Budget &budget) const;
    /// Whether they close a hole in a fill, and can be painted after that fill.
    bool fillUp(const Path &hole, const Fill &owner, Budget &budget) const;

private:
    std::vector<const Fill *> near(const Box &box, Budget &budget) const;

    const std::vector<Fill> &m_fills;
    BoxIndex m_index;
};

} // namespace sw
