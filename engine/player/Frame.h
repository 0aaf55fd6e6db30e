#pragma once

#include "engine/render/Page.h"

#include <memory>

namespace sw {

class SpaceView;
struct PipelineSample;

/// What `Player` paints into. The shell keeps it from frame to frame, to reuse its memory and to keep the afterglow.
struct Frame {
    // The shell sets these four. `pixels` must have the proportions of `Stage::room().canvas`. The canvas is the
    // stage's field, unless the shell has set `Surroundings`.
    PixelView pixels;
    double pixelRatio = 1;
    double millisecondsSinceLast = 0;
    ParallelFor parallelFor = serialFor;

    Drawing drawing; ///< The shell paints this drawing's captions over the pixels. The origin is the pixels' centre.
    std::vector<Mark> marks; ///< The texts, instruments and targets that were painted.
    std::shared_ptr<const PipelineSample> sample; ///< In Dangerous, while F3 is open.
    Display display;
    Display wordsDisplay; ///< Used by `paintOverCanvas`.
    std::shared_ptr<SpaceView> space; ///< Made when Dangerous is first painted.

    /// Fills the canvas around the picture with a colour, and returns the picture's own pixels.
    PixelView surroundPicture(const Room &room, Colour colour) const;
    /// Paints the drawing over the whole canvas.
    void paintOverCanvas(const Room &room, const Settings &settings, bool isPlain);
};

} // namespace sw
