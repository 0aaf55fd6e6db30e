#pragma once

#include "engine/content/Project.h"

namespace sw {

/// The colours that a project's settings, kinds and paths use: greys first, and then by hue. If there are very many,
/// only the most used are returned.
std::vector<Colour> coloursOf(const Project &project);

} // namespace sw
