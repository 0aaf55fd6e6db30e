// Tells faint paint that is light or shade, and does not collide, from faint paint that is glass.
#pragma once

#include "engine/formats/tracing/PaintedPath.h"

namespace sw {

/// Makes glows and shadows decoration.
void markGlowsAndShadows(std::span<PaintedPath> painted);

/// Cuts each fill that collides and fades out, such as a fireball, to the part that is plain to see.
void cutFadedRims(std::span<PaintedPath> painted, Budget &budget);

} // namespace sw
