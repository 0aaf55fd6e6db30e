// Finds which bodies meet, through both phases of collision. It changes no body, and keeps its memory between calls.
#pragma once

#include "engine/asteroids/Rulebook.h"
#include "engine/asteroids/World.h"
#include "engine/collision/Grid.h"
#include "engine/collision/Sweep.h"

namespace sw {

struct Meeting {
    std::uint32_t a = 0; ///< Indices of bodies, with a < b.
    std::uint32_t b = 0;
    Vec shift{0, 0}; ///< Added to b's position, it gives the copy of b, beyond a portal, that a met.
    Contact contact;
};

/// For each part of a tick's collisions. Only heaps of thousands of bodies, or of scribbled outlines, use it up. Hits
/// are then decided by circles, and some bounces wait for a later tick.
inline Allowance allowanceFor(const World &world)
{
    return Allowance(Allowance::usual + 100 * std::ssize(world.bodies));
}

class MeetingFinder
{
public:
    /// The meetings along the bodies' last moves that the rules care about, earliest first. Valid until the next call.
    std::span<const Meeting> alongLastMove(const World &world, const Rules &rules);

    /// The pairs that got past the bounding circles in that search.
    int pairsTested() const { return m_pairsTested; }

    /// Whether that search used up an allowance.
    bool wasOverloaded() const { return m_overloaded; }

    /// The placed bodies of a level that touch at its start, whatever their kinds, in rising order. There is no answer
    /// if the allowance does not cover them all.
    std::optional<std::vector<Grid::Pair>> atStart(const Rules &rules, Allowance allowance = Allowance());

private:
    void test(Grid::Pair pair, const Field &field, Method method, Allowance &allowance);

    int m_pairsTested = 0;
    bool m_overloaded = false;
    Grid m_grid;
    std::vector<Motion> m_motions;
    std::vector<Circle> m_circles;
    std::vector<Grid::Pair> m_pairs;
    std::vector<Meeting> m_meetings;
};

} // namespace sw
