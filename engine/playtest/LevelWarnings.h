// Mistakes in a level that show only once its kinds and shapes are resolved, and that the file's reader cannot see.
#pragma once

#include "engine/content/Problem.h"
#include "engine/content/Project.h"

namespace sw {

/// Warns of a level that is to be cleared and has nothing that counts, and of a body that starts inside a solid one or
/// outside the field. The project must have no errors. The search for overlaps is bounded, and skips a level that is
/// too crowded.
Problems levelWarnings(Project project);

} // namespace sw
