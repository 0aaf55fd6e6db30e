// Follows two bodies that stop each other through a tick, to the moment at which one would press into the other.
//
// Unlike `NarrowPhase::firstContact`, it reports only parts that *approach* each other. So a body that rests on a
// floor, or slides along it, is still swept against the rest of that outline, and never has to be moved clear first. A
// corner stops a thin skin short of a face. Corners pass each other within that skin, so a body does not catch on the
// seam between two flush walls.
#pragma once

#include "engine/collision/NarrowPhase.h"

namespace sw {

/// The gap at which a corner stops before a face, in field units. It is twice the sweep's error. The mover is swept
/// that much smaller than it is, so the outlines that are drawn do meet.
inline constexpr double solidSkin = 2 * chordError;

/// How a sweep treats two bodies that overlap from the start.
enum class OnOverlap {
    Report, ///< Report a contact at once, with the way out as its normal.
    Hold, ///< Sweep the largest disc about the mover's centre instead, so that this disc gets no nearer to any edge.
};

struct SolidSweep {
    OnOverlap onOverlap = OnOverlap::Report;
    bool byCircles = false; ///< Both bodies count as their bounding circles.

    /// `mover` is the body that gives way or, if both do, the smaller body.
    std::optional<SolidContact> firstContact(const Motion &mover, const Motion &target, NarrowPhase &tests) const;
};

/// A quick test for a small body within the bounding circle of a cave or a long wall. It returns true if `mover` is
/// sure to stay at least `gap` away from `target`.
bool staysInTheOpen(const Motion &mover, const Motion &target, double gap, Budget &budget);

} // namespace sw
