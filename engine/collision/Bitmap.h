// One colour of the collision buffer: a rectangle of pixels, a bit each, and the rasteriser that sets them.
#pragma once

#include "engine/collision/EdgePixels.h"

namespace sw {

struct PixelRect {
    int left = 0;
    int top = 0;
    int width = 0;
    int height = 0;

    /// Every pixel that a box touches.
    static PixelRect covering(const Box &box);

    bool isEmpty() const { return width <= 0 || height <= 0; }
    bool contains(int x, int y) const { return x >= left && x < left + width && y >= top && y < top + height; }
    PixelRect intersected(const PixelRect &other) const;
};

class Bitmap
{
public:
    /// Makes it blank, keeping its memory.
    void reset(const PixelRect &rect);

    /// Sets every pixel that the hull touches. A pixel's value does not depend on the rectangle around it.
    void draw(const Hull &hull, const Transform &toPixels);

    /// What that costs at most, for a `Budget`.
    static std::int64_t stepsToDraw(const Hull &hull, double size, const PixelRect &rect);

    bool at(int x, int y) const;

    /// The number of pixels set both here and in a bitmap of the same rectangle.
    int countShared(const Bitmap &other) const;

private:
    /// Where an edge crosses the middle of a row.
    struct Crossing {
        int column; ///< The first pixel whose centre is to the right of it.
        int winding;
    };

    void drawEdge(const EdgePixels &edge, bool filled);
    void fillBetweenCrossings(int row);
    void setRun(int row, int first, int last);

    PixelRect m_rect;
    std::size_t m_wordsPerRow = 0;
    std::vector<std::uint64_t> m_words;
    std::vector<std::vector<Crossing>> m_crossings; ///< For each row. They are empty between outlines.
};

} // namespace sw
