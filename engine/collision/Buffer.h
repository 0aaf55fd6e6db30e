// The red/green test: one body is drawn red, the other green, and a pixel with both is a hit.
// An exact hit is always a hit here, and bodies over 1.5 units apart never are. The grid's origin is midway between
// the two bodies, so neither their place on the field nor their order changes the verdict.
#pragma once

#include "engine/collision/Bitmap.h"

namespace sw {

/// The whole picture, for people to look at and for tests to hold `NarrowPhase::pixelsTouch` against.
class Buffer
{
public:
    /// The pixels around each body of a pair, on the pair's grid.
    static std::pair<PixelRect, PixelRect> boundsOf(const Pose &red, const Pose &green);

    /// Draws a pair where the two can overlap, and gives the verdict.
    bool test(const Pose &red, const Pose &green);

    /// Draws any part of a pair's grid, unless that would take far too long.
    void draw(const Pose &red, const Pose &green, const PixelRect &rect);

    const PixelRect &rect() const { return m_rect; }
    const Bitmap &red() const { return m_red; }
    const Bitmap &green() const { return m_green; }
    int sharedPixels() const { return m_red.countShared(m_green); }

private:
    PixelRect m_rect;
    Bitmap m_red;
    Bitmap m_green;
};

} // namespace sw
