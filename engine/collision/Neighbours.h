// Remembers, for every point of a tree, which other point is nearest. When thousands of points ask that in turn, each
// search goes to another part of the tree and waits for memory. Made all at once, in the tree's own order, the same
// searches stay in the processor's cache. An answer and its charge to the budget are exactly those of a search.
#pragma once

#include "engine/collision/PointTree.h"

namespace sw {

class Neighbours
{
public:
    /// Call it whenever the tree is built again.
    void forget();

    /// None if the caller must search: too few have asked so far, or the asker is not at that place in the tree.
    std::optional<PointTree::Nearest> nearestTo(const PointTree::Point &asker, const PointTree &tree,
                                                const Field &field, Budget &budget);

    /// The answer for a point whose index is a little above the last asker's.
    std::optional<std::uint32_t> laterAnswer() const;

private:
    struct Answer {
        Vec from{infinity, infinity}; ///< No asker is at the default place.
        PointTree::Nearest nearest;
        std::int64_t steps = 0;
    };

    void answerAll(const PointTree &tree, const Field &field);

    std::size_t m_askers = 0;
    std::size_t m_lastAsked = 0; ///< A place in `m_answers`.
    std::vector<Answer> m_answers; ///< By the points' indices, from the lowest.
};

} // namespace sw
