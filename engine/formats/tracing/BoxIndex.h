#pragma once

#include "engine/math/Vec.h"

#include <vector>

namespace sw {

/// Finds the boxes that touch a given one. It is quick for those that lie within [-1..1].
class BoxIndex
{
public:
    void add(std::size_t id, const Box &box);
    /// The ids of the boxes that touch `box`, in ascending order.
    std::vector<std::size_t> touching(const Box &box) const;

private:
    struct Entry {
        std::size_t id = 0;
        Box box;
    };

    static constexpr int side = 32;
    static glm::ivec2 cellOf(Vec point);

    std::vector<Entry> m_entries;
    std::vector<std::vector<std::uint32_t>> m_cells{side * side}; ///< Indices of entries.
};

} // namespace sw
