// Placed bodies on the clipboard. They go as a project of one level, so that another window finds their kinds there.
#pragma once

#include "editor/handles/HandleModel.h"

namespace sw {

void copyBodies(const Project &project, LevelId level, const Selection &selection);

bool clipboardHasBodies();

/// Adds to the project what the copied bodies need, and returns them.
std::vector<PlacedBody> takeCopiedBodies(Project &project);

} // namespace sw
