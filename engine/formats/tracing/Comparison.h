// Checks an import by painting the traced paths and comparing them with a renderer's picture of the drawing.
#pragma once

#include "engine/formats/tracing/Tracing.h"

#include <span>

namespace sw {

struct Mismatch {
    double share = 0; ///< The differing pixels, as a share of those that either picture paints.
    std::vector<Vec> spots; ///< The centres of the pixels that differ, where the pictures are [-1..1].

    bool isNoticeable() const { return share >= 0.01; }
};

struct StyledPaths {
    std::vector<Path> paths; ///< A line, or an outline and then its holes.
    StrokeStyle style; ///< The stroke of all the paths. It is drawn only if the first path has a colour.
    bool isBackground = false;
    /// The part lies over paths that are still whole. Its holes must not cut those paths, as a shape's holes would.
    bool isATint = false;
};

/// A pixel differs if the other picture has nothing like its colour there or next to it.
Mismatch mismatchOf(std::span<const StyledPaths> parts, const QImage &picture);

} // namespace sw
