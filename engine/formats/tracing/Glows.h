// Tells faint paint that is light or shade, and does not collide, from faint paint that is glass.
#pragma once

#include "engine/formats/tracing/PaintedPath.h"

namespace sw {

/// Makes glows and shadows decoration.
void markGlowsAndShadows(std::span<PaintedPath> painted);

} // namespace sw
