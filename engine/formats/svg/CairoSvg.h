#pragma once

#include "engine/formats/svg/SvgRenderer.h"
#include "engine/formats/tracing/PaintedPath.h"

namespace sw {

/// Reads and flattens the paths of the plain SVG that Cairo writes, in painting order. The drawing's view is scaled to
/// [-1..1].
std::vector<PaintedPath> readCairoSvg(const RenderedSvg &svg, Budget &budget);

} // namespace sw
