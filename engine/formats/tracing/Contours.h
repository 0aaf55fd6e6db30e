#pragma once

#include "engine/formats/tracing/Area.h"

namespace sw {

struct Contours {
    Area area; ///< Where the picture is at least half as opaque as its most opaque pixel.
    double opacity = 0; ///< Of that pixel.
};

/// Traces a picture by marching squares. `transform` places its pixels.
Contours contoursOf(const QImage &picture, const QTransform &transform, Budget &budget);

} // namespace sw
