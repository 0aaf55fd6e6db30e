// Our line rasteriser. A pixel's opacity follows from its distance to the nearest line, so joints and crossings have
// the same weight as the rest. The cost is the lines' length times their width, halo included: only the tiles that
// lines touch are cleared and composed.
#pragma once

#include "engine/content/Shape.h"

#include <QImage>

#include <array>

class QPainter;

namespace sw {

/// How a line's opacity falls with distance. Lengths are device pixels.
class Falloff
{
public:
    Falloff(double width, double haloRadius, double haloStrength);

    float reach() const { return m_reach; }

    /// From 0 to 256.
    std::uint32_t opacityAt(float distanceSquared) const
    {
        return m_table[static_cast<std::size_t>(
            static_cast<int>(std::min(distanceSquared * m_stepsPerSquare, float{steps})))];
    }

private:
    static constexpr int steps = 2048;

    float m_reach;
    float m_stepsPerSquare;
    std::array<std::uint16_t, steps + 1> m_table{};
};

class LineLayer
{
public:
    /// Starts a frame. `persistence` is the share of the last frame's light that stays, from 0 to 1.
    void begin(QSize size, double persistence);

    void draw(Segment line, Colour colour, const Falloff &falloff);

    /// The painter's units must be device pixels.
    void compose(QPainter &painter, QPoint topLeft) const;

    const QImage &image() const { return m_image; }

private:
    static constexpr int tileSize = 32;

    QRect tileRect(int column, int row) const;

    QImage m_image;
    std::uint32_t *m_pixels = nullptr;
    int m_columns = 0;
    std::vector<std::uint8_t> m_brightest; ///< For each tile, a bound on its opacity. 0 is a blank tile.
};

} // namespace sw
