// Some rows of a depth-buffered picture, and the marks that are made on them. Everything here is in pixels.
// Nearness is 1 / z, which is linear across a flat face, and 0 in empty space.
#pragma once

#include "engine/render/PixelView.h"

#include <glm/vec3.hpp>

#include <span>

namespace sw {

/// `share` goes from 0, all `under`, to 256, all `over`.
inline Colour blend(Colour under, Colour over, std::uint32_t share)
{
    const auto mix = [&](std::uint32_t mask) {
        return ((under & mask) * (256 - share) + (over & mask) * share) >> 8 & mask;
    };
    return 0xff000000 | mix(0xff00ff) | mix(0x00ff00);
}

class Band
{
public:
    /// An edge, by where it crosses the middle of each row.
    struct Side {
        int top; ///< Its first row.
        float start; ///< In that row.
        float slope;

        float at(int row) const { return start + slope * static_cast<float>(row - top); }
    };

    /// The part of a face between two of its edges, in some rows.
    struct Trapezoid {
        std::array<Side, 2> sides;
        int top;
        int end;
        glm::vec3 nearness; ///< Its growth with x and with y, and its value at the first pixel.
        Colour colour;
    };

    struct Stroke {
        Segment line;
        glm::vec2 nearness; ///< At its two ends.
        float weight;
        float opacity;
        Colour colour;
    };

    /// An edge of a face that has been drawn.
    struct Outline {
        glm::vec2 from;
        glm::vec2 to;
        glm::vec2 nearness; ///< At its two ends.
    };

    struct Dot {
        int x;
        int y;
        float nearness;
        float opacity;
        Colour colour;
    };

    /// Clears its rows of a picture. `nearness` is memory to work in, which is all zeros before and after.
    Band(const PixelView &picture, int index, Colour background, std::vector<float> &nearness);
    ~Band();
    Band(const Band &) = delete;
    Band &operator=(const Band &) = delete;

    void draw(const Trapezoid &trapezoid);
    /// Antialiases it: each pixel that it cuts takes some of its neighbour across the edge, by the area that lies on
    /// that side. No face may be drawn afterwards.
    void draw(const Outline &outline);
    // Nearer faces hide these two, which hide nothing themselves.
    void draw(const Stroke &stroke);
    void draw(const Dot &dot);

    /// Replaces the picture by the depth buffer, in greys: white is near.
    void showNearness();

    std::span<Colour> row(int y) { return m_picture.row(y); }

    const int top;
    const int end;
    bool testsDepth = true; ///< Without it a face covers all that came before.

private:
    /// `L` is one of the `Lanes`.
    template <class L>
    void fill(const Trapezoid &trapezoid);
    float *nearnessOf(int y) { return m_nearness + std::ptrdiff_t{y - top} * m_picture.stride; }

    PixelView m_picture;
    float *m_nearness; ///< Its sign marks a pixel that has been antialiased, since two faces share each edge.
    int m_firstUsed = m_picture.width; ///< The columns in which faces have been.
    int m_endUsed = 0;
};

} // namespace sw
