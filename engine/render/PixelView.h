#pragma once

#include "engine/content/Shape.h"

#include <algorithm>
#include <span>

namespace sw {

/// Pixels that someone else owns, such as a QImage or a web page. Each is 0xAARRGGBB with premultiplied alpha.
struct PixelView {
    Colour *pixels = nullptr;
    int width = 0;
    int height = 0;
    int stride = 0; ///< In pixels, from one row to the next.

    std::span<Colour> row(int y) const
    {
        return {pixels + std::ptrdiff_t{y} * stride, static_cast<std::size_t>(width)};
    }

    /// Of the rows from `top` up to `end`.
    void fill(int top, int end, Colour colour) const
    {
        // The C library's copy uses the widest stores that the processor has.
        std::ranges::fill(row(top), colour);
        for (int y = top + 1; y < end; ++y)
            std::ranges::copy(row(top), row(y).begin());
    }
};

/// Pictures are painted in bands of this many rows, which stay in the processor's cache.
inline constexpr int bandHeight = 32;

/// The bands of a picture of lines are dealt out in turn to this many tasks, each with memory of its own.
inline constexpr int bandTasks = 4;

constexpr int bandCount(int height)
{
    return (height + bandHeight - 1) / bandHeight;
}

/// The first pixel whose centre is at or past a place, from 0 to `limit`.
inline int firstPixelFrom(double place, int limit)
{
    return limit - static_cast<int>(std::min(std::max(limit + 0.5 - place, 0.0), static_cast<double>(limit)));
}

constexpr Colour premultiplied(Colour colour)
{
    const Colour share = (colour >> 24) + 1;
    return (colour & 0xff000000) | ((colour & 0xff00ff) * share >> 8 & 0xff00ff) |
           ((colour & 0xff00) * share >> 8 & 0xff00);
}

} // namespace sw
