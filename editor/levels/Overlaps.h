#pragma once

#include "editor/handles/HandleModel.h"

namespace sw {

/// The placed bodies that touch at a level's start, where the touch would hurt or push one of them. There is no result
/// if so many bodies are piled up that the search would take too long.
std::optional<Selection> overlappingBodies(const LevelConfig &config);

} // namespace sw
