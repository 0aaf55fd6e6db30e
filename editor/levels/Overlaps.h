#pragma once

#include "editor/handles/HandleModel.h"

namespace sw {

/// The placed bodies that touch at a level's start, where that would hurt or push one of them. There is no answer for a
/// heap that is too deep to search at once.
std::optional<Selection> overlappingBodies(const LevelConfig &config);

} // namespace sw
