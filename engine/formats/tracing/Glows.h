// Distinguishes faint paint that is a glow or a shadow, which does not collide, from faint paint that is glass, which
// does.
#pragma once

#include "engine/formats/tracing/PaintedPath.h"

namespace sw {

/// Marks glows and shadows as decoration.
void markGlowsAndShadows(std::span<PaintedPath> painted);

/// Cuts each fill that collides and fades out, such as a fireball, to the part that is plain to see.
void cutFadedRims(std::span<PaintedPath> painted, Budget &budget);

} // namespace sw
