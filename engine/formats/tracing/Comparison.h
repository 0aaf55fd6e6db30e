// The one check of an import: the paths are painted, and held against a renderer's picture of the drawing.
#pragma once

#include "engine/formats/tracing/Tracing.h"

#include <span>

namespace sw {

struct Mismatch {
    double share = 0; ///< Of the pixels that either picture paints.
    std::vector<Vec> spots; ///< The centres of the pixels that differ, where the pictures are [-1..1].

    bool isNoticeable() const { return share >= 0.01; }
};

struct StyledPaths {
    std::vector<Path> paths; ///< A line, or an outline and then its holes.
    StrokeStyle style; ///< Of all of them, if the first has a colour.
    bool isBackground = false;
    /// It lies over paths that are still whole, so its holes must not cut those, as the holes of a shape would.
    bool isATint = false;
};

/// A pixel differs if the other picture has nothing like its colour there or next to it.
Mismatch mismatchOf(std::span<const StyledPaths> parts, const QImage &picture);

} // namespace sw
