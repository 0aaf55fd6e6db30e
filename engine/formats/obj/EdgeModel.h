#pragma once

#include "engine/content/Mesh.h"
#include "engine/formats/tracing/Tracing.h"

namespace sw {

/// A mesh whose "faces" are open chains of edges, as the lines of a drawing. It must be fitted, and flat. An upright
/// one is seen with y up, and one that lies level from above, with -z up.
Tracing traceEdges(const Mesh &chains, Problems &problems);

} // namespace sw
