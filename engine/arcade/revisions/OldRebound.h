// The `bounce` effect up to revision 2. Unlike rocks, which trade momentum, one body turns back alone and gains no
// spin.
#pragma once

#include "engine/arcade/Tick.h"
#include "engine/arcade/revisions/OldEscape.h"
#include "engine/arcade/revisions/OldFinder.h"

namespace sw::old {

/// The bounce of one collision. Its two bodies are numbered 0 and 1.
class Rebound
{
public:
    Rebound(Tick &tick, const Collision &collision, NarrowPhase &tests)
        : m_tick(tick), m_collision(collision), m_tests(tests)
    {
    }

    /// Reverses a body's speed towards the other, and keeps a share of it.
    void turnBack(int which, double share);

    /// Call this after `turnBack`. It gives the body a path that is clear of the other for the rest of the tick. A
    /// moving surface pushes the body along.
    void part(int which, Finder &finder);

private:
    Body &body(int which) const { return m_tick.world.bodies[which == 0 ? m_collision.a : m_collision.b]; }
    bool canMove(int which) const;
    Pose poseOf(int which) const;
    /// The normal from one body towards the other. It is zero if they only graze.
    Vec normalFrom(int which);
    void findContact();

    Tick &m_tick;
    const Collision &m_collision;
    NarrowPhase &m_tests;
    std::optional<Contact> m_contact; ///< The contact with its normal, worked out when it is first needed.
    bool m_overlaps = false;
    std::array<std::optional<Escape>, 2> m_escapes; ///< Each body's way out of an overlap. Empty for a stuck body.
};

} // namespace sw::old
