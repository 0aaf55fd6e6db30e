#pragma once

#include "editor/handles/HandleModel.h"

namespace sw {

/// Duplicates bodies, each time at the offset that the last copies have from their originals. Dragging one copy into
/// place therefore sets the step for a whole row.
class Duplicator
{
public:
    /// Returns the copies.
    Selection duplicate(Project &project, LevelId level, const Selection &selection);

    /// Call this when the level or the selection has changed, to record where the last copies have been moved.
    void follow(const Level &level, const Selection &selection);

private:
    bool areTheLastCopies(const Level &level, const Selection &selection) const;

    LevelId m_level = LevelId::None; ///< The level that holds the last copies.
    Selection m_copies;
    Vec m_original{0, 0}; ///< The position of the original of the first body in m_copies.
    Vec m_offset{0, 0};
};

} // namespace sw
