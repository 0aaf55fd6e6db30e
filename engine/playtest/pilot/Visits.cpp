#include "engine/playtest/pilot/Visits.h"

#include <algorithm>
#include <cstdint>

namespace sw {
namespace {

constexpr std::size_t cellsAcross = 64; ///< On each axis. Beyond that, the cells repeat.
constexpr double sideOfACell = 48; ///< Field units.

} // namespace

std::size_t Visits::indexOf(Vec place)
{
    const auto along = [](double value) {
        return static_cast<std::size_t>(static_cast<std::int64_t>(std::floor(value / sideOfACell))) % cellsAcross;
    };
    return along(place.y) * cellsAcross + along(place.x);
}

void Visits::note(Vec place)
{
    m_cells.resize(cellsAcross * cellsAcross);
    if (Cell &cell = m_cells[indexOf(place)]; !cell.isNoted) {
        cell.isNoted = true;
        m_noted.push_back(indexOf(place));
    }
}

void Visits::count(Vec ship)
{
    // The first few visits count for little, so that a place does not go stale while the pilot is on its way there.
    constexpr float grace = 4;
    constexpr double weightOfACount = 0.02;
    note(ship);
    m_noted.push_back(indexOf(ship));
    for (const std::size_t index : m_noted) {
        Cell &cell = m_cells[index];
        cell.staleness += 1 / (++cell.count + grace);
        cell.isNoted = false;
    }
    m_noted.clear();
    m_weight = std::min(m_weight + weightOfACount, 1.0);
}

} // namespace sw
