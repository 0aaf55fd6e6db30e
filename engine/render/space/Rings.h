#pragma once

#include "engine/dangerous/Camera.h"
#include "engine/dangerous/StarSystem.h"
#include "engine/render/space/SolidPainter.h"

namespace sw {

/// A globe has no depth, so the part of its rings that is beyond its horizon is painted before it, and the rest after.
enum class RingPart { Far, Near };

/// Paints nothing for a globe without rings.
void paintRings(Raster &raster, const Camera &camera, const Globe &globe, const Lighting &lighting, RingPart part);

} // namespace sw
