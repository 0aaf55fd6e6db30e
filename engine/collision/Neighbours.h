// Caches the nearest other point for every point of a tree. When thousands of points ask in turn, each search goes to a
// different part of the tree and waits for memory. The same searches stay in the processor's cache when they are all
// made at once, in the tree's own order. A cached answer and its cost to the budget are exactly those of a search.
#pragma once

#include "engine/collision/PointTree.h"

namespace sw {

class Neighbours
{
public:
    /// Call it whenever the tree is built again.
    void forget();

    /// Returns nothing if the caller must search by itself: too few points have asked so far, or the asker is not at
    /// the position that the tree has for it.
    std::optional<PointTree::Nearest> nearestTo(const PointTree::Point &asker, const PointTree &tree,
                                                const Field &field, Budget &budget);

    /// The answer for a point whose index is a little above the last asker's.
    std::optional<std::uint32_t> laterAnswer() const;

private:
    struct Answer {
        Vec from{infinity, infinity}; ///< The default matches no asker's position.
        PointTree::Nearest nearest;
        std::int64_t steps = 0;
    };

    void answerAll(const PointTree &tree, const Field &field);

    std::size_t m_askers = 0;
    std::size_t m_lastAsked = 0; ///< An index in `m_answers`.
    std::vector<Answer> m_answers; ///< Indexed by a point's index minus the tree's lowest index.
};

} // namespace sw
