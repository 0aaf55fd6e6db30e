#pragma once

#include "engine/asteroids/GameConfig.h"
#include "engine/asteroids/World.h"
#include "engine/collision/Buffer.h"

#include <QImage>

namespace sw {

struct BufferColours {
    QRgb red;
    QRgb green;
    QRgb both;
    bool striped; ///< The green body, so that it can be told from the red one without colour.

    QRgb at(int x, int y, bool isRed, bool isGreen) const;
};

/// Red and green at 50 % on black, and their sum where both are.
inline constexpr BufferColours trueColours{0xff800000, 0xff008000, 0xff808000, false};
inline constexpr BufferColours brightColours{0xffd22d2d, 0xff22a842, 0xffffffff, true};
inline constexpr BufferColours orangeAndBlue{0xffe69500, 0xff1f7ae0, 0xffffffff, true};

/// The collision buffer, pixel for pixel.
QImage imageOf(const Buffer &buffer, const BufferColours &colours = trueColours);

/// The whole field through the same rasteriser: the player's side red, and all else green. It has a pixel to a unit,
/// or fewer where a side would pass 2,048.
QImage fieldImage(const World &world, const LevelConfig &config, const BufferColours &colours);

} // namespace sw
