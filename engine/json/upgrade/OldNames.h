#pragma once

#include "engine/content/JsonNode.h"
#include "engine/content/Problem.h"

namespace sw {

/// Renames each of the project's own kinds, tags and sounds whose name is now built in, and adds a notice for each.
void renameWhatIsNowBuiltIn(JsonNode &root, Problems &problems);

} // namespace sw
