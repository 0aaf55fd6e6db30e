#pragma once

#include "engine/formats/tracing/BoxIndex.h"
#include "engine/formats/tracing/PaintedPath.h"

namespace sw {

/// An area that is painted in one colour.
struct Fill {
    Area area; ///< Already cut to its clip.
    Pigment pigment;
    std::size_t layer = 0; ///< Higher layers are painted later.
    std::size_t firstOfGroup = 0; ///< The lowest layer that it can hide.
    Trace::Use use = Trace::Use::Body;
    const PaintedPath *source = nullptr;
    std::optional<Colour> stroke; ///< The colour of a stroke that runs round the whole area, if any.
    Area visible; ///< The part of the area that no cover hides.

    /// Whether it hides what lies under it. Decoration never does, since it must not remove any part that collides.
    bool isACover() const { return pigment.isOpaque && use == Trace::Use::Body; }
};

/// The fills that hide what was painted before them.
class Covers
{
public:
    /// Also works out what is `visible` of each fill.
    Covers(std::vector<Fill> &fills, Budget &budget);

    /// The covers that may hide part of a box on the given layer.
    std::vector<const Fill *> over(const Box &box, std::size_t layer, Budget &budget) const;
    /// Whether opaque fills that can be painted after `owner` completely fill one of its holes.
    bool fillUp(const Path &hole, const Fill &owner, Budget &budget) const;

private:
    std::vector<const Fill *> near(const Box &box, Budget &budget) const;

    const std::vector<Fill> &m_fills;
    BoxIndex m_index;
};

} // namespace sw
