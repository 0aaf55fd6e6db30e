// Between a project's meshes and the solids that are drawn.
#pragma once

#include "engine/content/Mesh.h"
#include "engine/dangerous/Solid.h"

namespace sw {

/// A mesh that is not closed, or whose faces do not all turn the same way, is seen from both sides. A detailed one
/// gets coarser versions for the distance, and one of very many faces has only those.
Solid solidOf(const Mesh &mesh);

Mesh meshOf(const Solid &solid, std::string name);

} // namespace sw
