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

class MeetingFinder
{
public:
    /// The meetings along the bodies' last moves that the rules care about, earliest first. Valid until the next call.
    std::span<const Meeting> alongLastMove(const World &world, const Rules &rules);

    /// The pairs that got past the bounding circles in that search.
    int pairsTested() const { return m_pairsTested; }

    /// The placed bodies of a level that touch at its start, whatever their kinds, in rising order.
    std::vector<Grid::Pair> atStart(const Rules &rules);

private:
    void test(Grid::Pair pair, const Field &field, Method method);

    int m_pairsTested = 0;
    Grid m_grid;
    Buffer m_buffer;
    std::vector<Motion> m_motions;
    std::vector<Circle> m_circles;
    std::vector<Meeting> m_meetings;
};

} // namespace sw
