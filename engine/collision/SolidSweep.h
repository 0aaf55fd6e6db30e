// Follows two bodies that stop each other through a tick, to the moment at which one would press into the other.
//
// Unlike `NarrowPhase::firstContact`, it reports only what *approaches*. So a body that rests on a floor, or slides
// along it, is still swept against the rest of that outline, and never has to be moved clear first. It stops a corner a
// thin skin short of a face, and corners pass each other within that skin, so flush neighbours have no seam.
#pragma once

#include "engine/collision/NarrowPhase.h"

namespace sw {

/// The gap at which a corner stops before a face, in field units. It is twice the sweep's error. The mover is swept
/// that much smaller than it is, so the outlines that are drawn do meet.
inline constexpr double solidSkin = 2 * chordError;

/// What a sweep makes of two bodies that overlap from the start.
enum class OnOverlap {
    Report, ///< A contact at once, with the way out as its normal.
    Hold, ///< The mover is swept as the largest disc about its centre, which thus gets no nearer to any edge.
};

struct SolidSweep {
    OnOverlap onOverlap = OnOverlap::Report;
    bool byCircles = false; ///< Both bodies count as their bounding circles.

    /// `mover` is the one that gives way or, if both do, the smaller.
    std::optional<SolidContact> firstContact(const Motion &mover, const Motion &target, NarrowPhase &tests) const;
};

/// A quick answer for a small body within the bounding circle of a cave or a long wall: true if it is sure to stay at
/// least `gap` away from that.
bool staysInTheOpen(const Motion &mover, const Motion &target, double gap, Budget &budget);

} // namespace sw
