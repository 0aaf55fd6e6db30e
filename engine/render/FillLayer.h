// Fills polygons by the non-zero rule, a band of rows at a time. A pixel is filled if its centre is inside: there is no
// antialiasing, since lines cover a fill's edges.
#pragma once

#include "engine/collision/Pose.h"
#include "engine/render/PixelView.h"

#include <array>
#include <vector>

namespace sw {

class FillLayer
{
public:
    /// Starts a frame.
    void begin(const PixelView &target);
    void add(std::span<const Vec> polygon, const Transform &toPixels, Colour colour);
    /// Later polygons cover earlier ones.
    void paintBand(int index);

private:
    struct Edge {
        double start; ///< Where it crosses the middle of its first row.
        double slope;
        int top;
        int end;
        int downwards; ///< 1 or 0.
        std::uint32_t polygon;
    };

    void fillRow(int y, Colour colour);

    PixelView m_target;
    std::vector<Colour> m_colours; ///< Of each polygon, premultiplied.
    std::vector<std::vector<Edge>> m_bands;
    /// Where one polygon's edges cross each row of each task's band: twice the column, plus `downwards`.
    std::array<std::vector<int>, std::size_t{bandHeight} * bandTasks> m_crossings;
};

} // namespace sw
