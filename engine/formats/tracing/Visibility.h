#pragma once

#include "engine/formats/tracing/PaintedPath.h"

namespace sw {

/// What shows of the paths, after clips and whatever is painted over them: first any background, then the filled
/// outlines, the lines, and the markers on those. The result is of no use if the budget has run out.
std::vector<Trace> visibleParts(std::vector<PaintedPath> painted, const Box &page, Budget &budget);

} // namespace sw
