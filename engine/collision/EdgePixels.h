#pragma once

#include "engine/collision/Pose.h"

namespace sw {

/// A pixel counts as touched when a shape comes this near, in field units. It covers the sweep's error.
inline constexpr double pixelMargin = 0.025;

/// Bodies this far apart never share a pixel, whose diagonal with the margin is (1 + 2 * 0.025) * sqrt(2) = 1.485.
inline constexpr double pixelReach = 1.5;

inline int floorToInt(double value)
{
    const int whole = static_cast<int>(value);
    return whole - (value < whole ? 1 : 0);
}

/// The pixels that one edge touches: a run in each row. Pixel (x, y) is the unit square whose top left is at (x, y).
class EdgePixels
{
public:
    struct Run {
        int first;
        int last;
    };

    explicit EdgePixels(const Segment &edge)
        : downwards(edge.to.y > edge.from.y),
          upper(downwards ? edge.from : edge.to),
          lower(downwards ? edge.to : edge.from),
          m_level(lower.y - upper.y < touchTolerance),
          m_slope(m_level ? 0 : (lower.x - upper.x) / (lower.y - upper.y))
    {
    }

    int firstRow() const { return floorToInt(upper.y - pixelMargin); }
    int lastRow() const { return floorToInt(lower.y + pixelMargin); }
    double xAt(double y) const { return upper.x + (std::min(std::max(y, upper.y), lower.y) - upper.y) * m_slope; }

    Run runIn(int row) const
    {
        const double enters = xAt(row - pixelMargin);
        const double leaves = m_level ? lower.x : xAt(row + 1 + pixelMargin);
        return {floorToInt(std::min(enters, leaves) - pixelMargin), floorToInt(std::max(enters, leaves) + pixelMargin)};
    }

    const bool downwards;
    const Vec upper;
    const Vec lower;

private:
    bool m_level;
    double m_slope;
};

} // namespace sw
