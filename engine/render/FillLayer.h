// Fills polygons by the non-zero rule, a band of rows at a time. Normally a pixel is filled if its centre is inside,
// because an outline hides the jagged edge. A polygon with no outline can be antialiased instead.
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
    void add(std::span<const Vec> polygon, const Transform &toPixels, Colour colour, bool antialiased = false);
    /// Later polygons cover earlier ones.
    void paintBand(int index);

private:
    struct Polygon {
        Colour colour; ///< Premultiplied.
        int samples; ///< Samples along each side of a pixel.
    };

    /// An edge's rows and columns are counted in its polygon's samples, not in pixels.
    struct Edge {
        double start; ///< Where it crosses the middle of its first row.
        double slope;
        int top;
        int end;
        int downwards; ///< 1 or 0.
        std::uint32_t polygon;
    };

    void fillRow(int y, Colour colour);
    void fillRowAntialiased(int y, Colour colour);

    PixelView m_target;
    std::vector<Polygon> m_polygons;
    std::vector<std::vector<Edge>> m_bands;
    /// For each row of each task's band, the samples at which the current polygon's edges cross it. An entry is twice
    /// the sample's number, plus `downwards`. Samples are numbered column by column.
    std::array<std::vector<int>, std::size_t{bandHeight} * bandTasks> m_crossings;
};

} // namespace sw
