// The `bounce` effect up to revision 2. Unlike rocks, which trade momentum, one body turns back alone and gains no
// spin.
#pragma once

#include "engine/arcade/Tick.h"
#include "engine/arcade/revisions/OldEscape.h"
#include "engine/arcade/revisions/OldFinder.h"

namespace sw::old {

/// Of one collision. Its two bodies are 0 and 1.
class Rebound
{
public:
    Rebound(Tick &tick, const Collision &collision, NarrowPhase &tests)
        : m_tick(tick), m_collision(collision), m_tests(tests)
    {
    }

    /// Reverses a body's speed towards the other, and keeps a share of it.
    void turnBack(int which, double share);

    /// Then gives it a path that is clear of the other for the rest of the tick. A surface that moves pushes it along.
    void part(int which, Finder &finder);

private:
    Body &body(int which) const { return m_tick.world.bodies[which == 0 ? m_collision.a : m_collision.b]; }
    bool canMove(int which) const;
    Pose poseOf(int which) const;
    /// From a body towards the other. It is zero if they only graze.
    Vec normalFrom(int which);
    void findContact();

    Tick &m_tick;
    const Collision &m_collision;
    NarrowPhase &m_tests;
    std::optional<Contact> m_contact; ///< With a normal, which is worked out when it is first needed.
    bool m_overlaps = false;
    std::array<std::optional<Escape>, 2> m_escapes; ///< From an overlap. None for a body that is stuck.
};

} // namespace sw::old
