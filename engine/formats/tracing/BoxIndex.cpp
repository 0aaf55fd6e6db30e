#include "engine/formats/tracing/BoxIndex.h"

#include <algorithm>

namespace sw {

glm::ivec2 BoxIndex::cellOf(Vec point)
{
    return glm::clamp((point + 1.0) * (side / 2.0), 0.0, side - 1.0);
}

void BoxIndex::add(std::size_t id, const Box &box)
{
    const glm::ivec2 first = cellOf(box.min);
    const glm::ivec2 last = cellOf(box.max);
    for (int y = first.y; y <= last.y; ++y) {
        for (int x = first.x; x <= last.x; ++x)
            m_cells[y * side + x].push_back(static_cast<std::uint32_t>(m_entries.size()));
    }
    m_entries.push_back({id, box});
}

std::vector<std::size_t> BoxIndex::touching(const Box &box) const
{
    constexpr int mostCells = 16; ///< A larger box scans all entries, since the cells would repeat each one many times.
    const glm::ivec2 first = cellOf(box.min);
    const glm::ivec2 last = cellOf(box.max);
    std::vector<std::size_t> ids;
    const auto offer = [&](const Entry &entry) {
        if (entry.box.touches(box))
            ids.push_back(entry.id);
    };
    if ((last.x - first.x + 1) * (last.y - first.y + 1) > mostCells) {
        std::ranges::for_each(m_entries, offer);
    } else {
        for (int y = first.y; y <= last.y; ++y) {
            for (int x = first.x; x <= last.x; ++x) {
                for (const std::uint32_t index : m_cells[y * side + x])
                    offer(m_entries[index]);
            }
        }
    }
    std::ranges::sort(ids);
    ids.erase(std::unique(ids.begin(), ids.end()), ids.end());
    return ids;
}

} // namespace sw
