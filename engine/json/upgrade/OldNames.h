#pragma once

#include "engine/content/JsonNode.h"
#include "engine/content/Problem.h"

namespace sw {

/// Gives a new name, with a notice, to each of a project's own kinds, tags and sounds whose name is now built in.
void renameWhatIsNowBuiltIn(JsonNode &root, Problems &problems);

} // namespace sw
