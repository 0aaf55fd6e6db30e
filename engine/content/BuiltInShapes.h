#pragma once

#include "engine/content/Shape.h"
#include "engine/content/Shared.h"

namespace sw {

/// The shapes that stand in for those a file leaves out, in rising order of id. Each name starts with its role's key.
/// Stored projects rely on their points, so they never change.
const std::vector<Shared<Shape>> &builtInShapes();

} // namespace sw
