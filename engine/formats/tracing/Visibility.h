#pragma once

#include "engine/formats/tracing/PaintedPath.h"

namespace sw {

/// The parts of the paths that remain visible after clipping and overpainting. The order is: any background, the filled
/// outlines, the lines, and the lines' markers. The result is invalid if the budget has run out.
std::vector<Trace> visibleParts(std::vector<PaintedPath> painted, const Box &page, Budget &budget);

} // namespace sw
