// The ways on a wall map, by Dijkstra's algorithm, which stops as soon as the cell that was asked for is settled.
#include "engine/playtest/pilot/WallMap.h"

#include <bit>

namespace sw {
namespace {

constexpr float noWay = std::numeric_limits<float>::infinity();

std::uint64_t entryOf(float length, int cell)
{
    return std::uint64_t{std::bit_cast<std::uint32_t>(length)} << 32 | static_cast<std::uint32_t>(cell);
}

float lengthIn(std::uint64_t entry)
{
    return std::bit_cast<float>(static_cast<std::uint32_t>(entry >> 32));
}

} // namespace

void WallMap::Ways::startFrom(Vec origin, const WallMap &map)
{
    m_origin = origin;
    if (length(origin - m_floodedFrom) > 2 * map.m_side)
        m_lengths.clear();
}

/// A cell with no room is entered only on the way out of a tight spot.
void WallMap::Ways::spreadFrom(int cell, const WallMap &map)
{
    const int column = cell % map.m_columns;
    const int row = cell / map.m_columns;
    for (int y = std::max(row - 1, 0); y <= std::min(row + 1, map.m_rows - 1); ++y) {
        for (int x = std::max(column - 1, 0); x <= std::min(column + 1, map.m_columns - 1); ++x) {
            const int next = y * map.m_columns + x;
            const float room = map.m_clearances[next];
            if (room < map.m_leastRoom && room <= map.m_clearances[cell])
                continue;
            const float tightness = map.m_keepsClear ? std::max(45 - room, 0.0F) / 18 : 0;
            const float step = static_cast<float>(map.m_side) * (x != column && y != row ? 1.414F : 1);
            const float total = m_lengths[cell] + step * (1 + tightness * tightness);
            if (total < m_lengths[next]) {
                m_previous[next] = cell;
                m_lengths[next] = total;
                m_open.push(entryOf(total, next));
            }
        }
    }
}

float WallMap::Ways::lengthToCell(int cell, const WallMap &map)
{
    if (m_lengths.empty() || m_edition != map.m_edition) {
        m_edition = map.m_edition;
        m_floodedFrom = m_origin;
        m_lengths.assign(map.m_clearances.size(), noWay);
        m_previous.assign(map.m_clearances.size(), -1);
        m_open = {};
        m_lengths[map.cellOf(m_origin)] = 0;
        m_open.push(entryOf(0, map.cellOf(m_origin)));
    }
    while (!m_open.empty() && lengthIn(m_open.top()) < m_lengths[cell]) {
        const float known = lengthIn(m_open.top());
        const auto nearest = static_cast<int>(m_open.top() & UINT32_MAX);
        m_open.pop();
        if (known == m_lengths[nearest])
            spreadFrom(nearest, map);
    }
    return m_lengths[cell];
}

/// The point's own cell or, if that is too tight, the best one beside it.
std::optional<int> WallMap::Ways::entranceFor(Vec point, const WallMap &map)
{
    const int own = map.cellOf(point);
    if (map.m_clearances[own] >= map.m_leastRoom)
        return lengthToCell(own, map) < noWay ? std::optional(own) : std::nullopt;
    std::optional<int> best;
    for (const double y : {-1.0, 0.0, 1.0}) {
        for (const double x : {-1.0, 0.0, 1.0}) {
            const int cell = map.cellOf(point + Vec(x, y) * map.m_side);
            if (map.m_clearances[cell] >= map.m_leastRoom &&
                lengthToCell(cell, map) < (best ? m_lengths[*best] : noWay))
                best = cell;
        }
    }
    return best;
}

double WallMap::Ways::lengthTo(Vec point, const WallMap &map)
{
    if (map.m_clearances.empty() || (length(point - m_origin) < map.m_side) ||
        map.isRoomy({m_origin, point}, openSpace / 2))
        return length(point - m_origin);
    const std::optional<int> cell = entranceFor(point, map);
    if (!cell)
        return infinity;
    const int next = m_previous[*cell];
    return next < 0 ? length(point - m_origin) : m_lengths[next] + length(point - map.centreOf(next));
}

std::vector<Vec> WallMap::Ways::backFrom(Vec point, std::size_t mostCells, const WallMap &map)
{
    std::vector<Vec> way;
    for (int cell = entranceFor(point, map).value_or(-1); cell >= 0 && way.size() < mostCells; cell = m_previous[cell])
        way.push_back(map.centreOf(cell));
    return way;
}

} // namespace sw
