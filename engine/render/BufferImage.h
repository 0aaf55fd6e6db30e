#pragma once

#include "engine/collision/Buffer.h"

#include <QImage>

namespace sw {

inline constexpr QRgb bufferRed = 0xff800000;
inline constexpr QRgb bufferGreen = 0xff008000;

/// The collision buffer, pixel for pixel: red and green at 50 % on black, and their sum where both are.
QImage imageOf(const Buffer &buffer);

} // namespace sw
