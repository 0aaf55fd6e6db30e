#pragma once

#include "engine/content/Project.h"

namespace sw {

/// The colours that a project's settings, kinds and paths use: greys first, and then by hue. Of very many, it gives the
/// most used.
std::vector<Colour> coloursOf(const Project &project);

} // namespace sw
