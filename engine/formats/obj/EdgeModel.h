#pragma once

#include "engine/content/Mesh.h"
#include "engine/formats/tracing/Tracing.h"

namespace sw {

/// Turns a mesh whose "faces" are open chains of edges into the lines of a drawing. The mesh must be flat, and fitted
/// to [-1..1]. An upright mesh is viewed with y up. A horizontal one is viewed from above, with -z up.
Tracing traceEdges(const Mesh &chains, Problems &problems);

} // namespace sw
