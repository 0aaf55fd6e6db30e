// How stale each part of the field is to a pilot that is stuck. A place grows staler each time that the pilot has
// thought of getting there and nothing came of it, so the places that are hard to reach come to stand out. That leads
// out of a dead end, and up to a ledge that is not on the straight way.
#pragma once

#include "engine/math/Vec.h"

#include <vector>

namespace sw {

class Visits
{
public:
    /// Says that a plan has led to a place.
    void note(Vec place);
    /// Counts each place that was noted since the last call once, and counts the ship's place once more.
    void count(Vec ship);
    /// Staleness grows with the logarithm of the place's count, and weighs more the longer the pilot has been stuck.
    double stalenessAt(Vec place) const { return m_cells.empty() ? 0 : m_weight * m_cells[indexOf(place)].staleness; }

    /// From a fifth, when the pilot has just got stuck, up to 1.
    double weight() const { return m_weight; }

private:
    struct Cell {
        float count = 0;
        float staleness = 0;
        bool isNoted = false;
    };

    static std::size_t indexOf(Vec place);

    std::vector<Cell> m_cells;
    std::vector<std::size_t> m_noted;
    double m_weight = 0.2;
};

} // namespace sw
