#pragma once

#include "editor/handles/HandleModel.h"

namespace sw {

/// Duplicates bodies, each time as far on as the last copies stand from their originals. So a copy that is dragged into
/// place sets the step for a whole row.
class Duplicator
{
public:
    /// Returns the copies.
    Selection duplicate(Project &project, LevelId level, const Selection &selection);

    /// Call it when the level or the selection has changed, so that it learns where the last copies have been moved.
    void follow(const Level &level, const Selection &selection);

private:
    bool areTheLastCopies(const Level &level, const Selection &selection) const;

    LevelId m_level = LevelId::None; ///< That the last copies are in.
    Selection m_copies;
    Vec m_original{0, 0}; ///< Where the first of the last copies came from.
    Vec m_offset{0, 0};
};

} // namespace sw
