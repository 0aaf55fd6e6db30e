#include "engine/collision/Grid.h"

#include "engine/collision/Pose.h"

#include <utility>

namespace sw {
namespace {

int wrapped(int cell, int count)
{
    return cell >= count ? cell - count : (cell < 0 ? cell + count : cell);
}

bool circlesMeet(const Circle &a, const Circle &b, const Field &field)
{
    const double reach = a.radius + b.radius + touchTolerance;
    return lengthSquared(field.offset(a.centre, b.centre)) <= reach * reach;
}

} // namespace

void Grid::layOut(std::span<const Circle> circles, const Field &field)
{
    // With cells as wide as the root mean square diameter, a circle covers about four on average, even when a few are
    // huge. A sparse field gets wider cells, so that there are never many more cells than circles.
    double squares = 0;
    for (const Circle &circle : circles)
        squares += 4 * circle.radius * circle.radius;
    const auto count = static_cast<double>(circles.size());
    const double width = std::sqrt(std::max(squares, field.extent.x * field.extent.y) / count);
    for (int axis = 0; axis < 2; ++axis)
        m_cellCounts[axis] = static_cast<int>(std::clamp(field.extent[axis] / width, 1.0, count));

    m_runs.resize(circles.size());
    for (int axis = 0; axis < 2; ++axis) {
        const double cells = m_cellCounts[axis];
        const double cellsPerUnit = cells / field.extent[axis];
        for (std::size_t i = 0; i < circles.size(); ++i) {
            const double reach = circles[i].radius + touchTolerance;
            const double first = std::floor((circles[i].centre[axis] - reach) * cellsPerUnit);
            const double last = std::floor((circles[i].centre[axis] + reach) * cellsPerUnit);
            m_runs[i][axis] = {static_cast<int>(first - cells * std::floor(first / cells)),
                               static_cast<int>(std::min(last - first + 1, cells))};
        }
    }
}

template <class Visit>
void Grid::forEachCell(std::size_t circle, Visit visit) const
{
    const auto &[across, down] = m_runs[circle];
    for (int y = 0; y < down.count; ++y) {
        const int row = wrapped(down.first + y, m_cellCounts[1]) * m_cellCounts[0];
        for (int x = 0; x < across.count; ++x)
            visit(static_cast<std::size_t>(row) + static_cast<std::size_t>(wrapped(across.first + x, m_cellCounts[0])));
    }
}

void Grid::fillCells(std::span<const Circle> circles)
{
    // A counting sort. Each cell's entry holds first its count, then its start, and at last its end.
    m_cellEnds.assign(static_cast<std::size_t>(m_cellCounts[0]) * static_cast<std::size_t>(m_cellCounts[1]), 0);
    for (std::size_t i = 0; i < circles.size(); ++i)
        forEachCell(i, [this](std::size_t cell) { ++m_cellEnds[cell]; });
    std::uint32_t total = 0;
    for (std::uint32_t &entry : m_cellEnds)
        total += std::exchange(entry, total);
    m_members.resize(total);
    for (std::size_t group = 0; group < groupCount; ++group) {
        for (std::uint32_t i = 0; i < circles.size(); ++i) {
            if (circles[i].group == group)
                forEachCell(i, [&](std::size_t cell) { m_members[m_cellEnds[cell]++] = i; });
        }
    }
}

/// Two circles may share many cells. Only the one in which the later run begins reports them.
bool Grid::isFirstSharedCell(std::uint32_t a, std::uint32_t b, std::array<int, 2> cell) const
{
    for (std::size_t axis = 0; axis < 2; ++axis) {
        const Run &ofA = m_runs[a][axis];
        const Run &ofB = m_runs[b][axis];
        const bool bStartsInA = wrapped(ofB.first - ofA.first, m_cellCounts[axis]) < ofA.count;
        if (cell[axis] != (bStartsInA ? ofB.first : ofA.first))
            return false;
    }
    return true;
}

std::span<const Grid::Pair> Grid::findPairs(std::span<const Circle> circles, const Field &field,
                                            const Neighbours &neighbours)
{
    m_pairs.clear();
    if (circles.size() < 2)
        return m_pairs;
    layOut(circles, field);
    fillCells(circles);

    std::size_t at = 0;
    for (std::size_t cell = 0; cell < m_cellEnds.size(); ++cell) {
        const std::size_t end = m_cellEnds[cell];
        const auto tryRange = [&](std::size_t first, std::size_t last) {
            for (std::size_t other = first; other < last; ++other) {
                const Circle &a = circles[m_members[at]];
                const Circle &b = circles[m_members[other]];
                const int place = static_cast<int>(cell);
                if (circlesMeet(a, b, field) && isFirstSharedCell(m_members[at], m_members[other],
                                                                  {place % m_cellCounts[0], place / m_cellCounts[0]}))
                    m_pairs.emplace_back(std::minmax(a.index, b.index));
            }
        };
        for (std::size_t groupEnd = at; at < end; ++at) {
            const std::uint8_t group = circles[m_members[at]].group;
            while (groupEnd < end && circles[m_members[groupEnd]].group == group)
                ++groupEnd;
            tryRange(at + 1, std::min(groupEnd, at + 1 + neighbours[group]));
            tryRange(groupEnd, end);
        }
    }
    return m_pairs;
}

} // namespace sw
