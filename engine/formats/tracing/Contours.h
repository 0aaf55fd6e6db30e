#pragma once

#include "engine/formats/tracing/Area.h"

namespace sw {

struct Contours {
    Area area; ///< Where the picture is at least half as opaque as its most opaque pixel.
    double opacity = 0; ///< The opacity of that most opaque pixel.
};

/// Traces a picture by marching squares. `transform` maps its pixels to the drawing's coordinates.
Contours contoursOf(const QImage &picture, const QTransform &transform, Budget &budget);

} // namespace sw
