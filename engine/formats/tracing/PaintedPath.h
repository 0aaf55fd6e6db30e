#pragma once

#include "engine/formats/tracing/Area.h"
#include "engine/formats/tracing/Tracing.h"

namespace sw {

/// What lies under paint of this opacity cannot be made out.
inline constexpr double nearlyOpaque = 0.95;
/// Paint with less than this share of the strongest paint's opacity is faint.
inline constexpr double faintOpacity = 0.35;

struct Pigment {
    int brightness() const { return std::max({qRed(colour), qGreen(colour), qBlue(colour)}); }
    bool isDark() const { return brightness() < 48; }
    bool isPale() const { return std::min({qRed(colour), qGreen(colour), qBlue(colour)}) > 232; }

    Colour colour = 0; ///< With the opacity of the groups that it is in.
    bool isOpaque = false; ///< Within its group.
    bool fadesOut = false; ///< It is a gradient that leads to nothing.
    /// Of a gradient that fades out towards an end: the part of the plane where it is still strong.
    std::shared_ptr<const Area> core;
};

/// One step of painting a drawing.
struct PaintedPath {
    std::vector<Path> subpaths; ///< All are open. One that the drawing closes ends with its first point.
    std::optional<Pigment> fill;
    std::optional<Pigment> stroke;
    Qt::FillRule fillRule = Qt::WindingFill;
    StrokeStyle style;
    std::shared_ptr<const Area> clip; ///< Null if nothing cuts it.
    /// The index of the first path of the innermost translucent group that it is in. It hides none before that.
    std::size_t firstOfGroup = 0;
    bool isDecoration = false;
};

} // namespace sw
