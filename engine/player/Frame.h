#pragma once

#include "engine/render/Page.h"

#include <memory>

namespace sw {

class SpaceView;
struct PipelineSample;

/// What the player paints into. The shell keeps one from frame to frame, for its memory and its afterglow.
struct Frame {
    // The shell sets these. The pixels must have the proportions of the canvas of the stage's room. That is its field,
    // unless the shell has told of its `Surroundings`.
    PixelView pixels;
    double pixelRatio = 1;
    double millisecondsSinceLast = 0;
    ParallelFor parallelFor = serialFor;

    Drawing drawing; ///< The shell paints its captions over the pixels. Its origin is their centre.
    std::vector<Mark> marks; ///< The texts, instruments and targets that were painted.
    std::shared_ptr<const PipelineSample> sample; ///< In Dangerous, while F3 is open.
    Display display;
    Display wordsDisplay; ///< For a canvas that is larger than the picture.
    std::shared_ptr<SpaceView> space; ///< Made when Dangerous is first painted.

    /// Fills the canvas around the picture with a colour, and returns the picture's own pixels.
    PixelView surroundPicture(const Room &room, Colour colour) const;
    /// Paints the drawing over the whole canvas.
    void paintOverCanvas(const Room &room, const Settings &settings, bool isPlain);
};

} // namespace sw
