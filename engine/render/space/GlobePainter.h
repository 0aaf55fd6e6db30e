#pragma once

#include "engine/dangerous/Camera.h"
#include "engine/dangerous/StarSystem.h"
#include "engine/render/space/SolidPainter.h"

namespace sw {

/// Paints a planet or a sun with its true outline, and any rings. Colours are worked out on a coarse grid and blended
/// in between, so even one that fills the view costs little more than filling it.
void paintGlobe(Raster &raster, const Camera &camera, const Globe &globe, const Lighting &lighting);

} // namespace sw
