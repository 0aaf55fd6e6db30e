// What two revisions of a project have in common in memory. The undo history and the game's history both keep
// revisions.
#pragma once

#include "engine/content/Project.h"

#include <cstddef>

namespace sw {

/// Makes a project that was read again share with an earlier revision whatever is equal under the same name.
void shareUnchanged(Project &project, const Project &earlier);

/// An estimate of the memory that keeping `old` takes, when `next` is kept anyway.
std::size_t bytesApart(const Project &old, const Project &next);

} // namespace sw
