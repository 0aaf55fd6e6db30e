#pragma once

#include "engine/formats/svg/SvgRenderer.h"
#include "engine/formats/tracing/PaintedPath.h"

namespace sw {

/// The paths of the plain SVG that Cairo writes, flattened, in the order in which they are painted. The drawing's view
/// becomes [-1..1].
std::vector<PaintedPath> readCairoSvg(const RenderedSvg &svg, Budget &budget);

} // namespace sw
