#pragma once

#include "engine/render/Display.h"

#include <memory>

namespace sw {

class SpaceView;
struct PipelineSample;

/// What the player paints into. The shell keeps one from frame to frame, for its memory and its afterglow.
struct Frame {
    // The shell sets these. The pixels must have the proportions of the stage's field.
    PixelView pixels;
    double pixelRatio = 1;
    double millisecondsSinceLast = 0;
    ParallelFor parallelFor = serialFor;

    Drawing drawing; ///< The shell paints its captions over the pixels.
    std::shared_ptr<const PipelineSample> sample; ///< In Dangerous, while F3 is open.
    Display display;
    std::shared_ptr<SpaceView> space; ///< Made when Dangerous is first painted.
};

} // namespace sw
