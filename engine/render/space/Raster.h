#pragma once

#include "engine/content/Shape.h"
#include "engine/dangerous/Lens.h"

#include <QImage>

// A depth-buffered picture. A pixel belongs to the face that covers its centre, so faces that share an edge leave no
// seam, and the nearer of two faces shows however they are ordered or cut through each other.

namespace sw {

/// `share` goes from 0, all `under`, to 256, all `over`.
inline QRgb blend(QRgb under, QRgb over, std::uint32_t share)
{
    const auto mix = [&](std::uint32_t mask) {
        return ((under & mask) * (256 - share) + (over & mask) * share) >> 8 & mask;
    };
    return 0xff000000 | mix(0xff00ff) | mix(0x00ff00);
}

/// Points are in the camera's axes.
class Raster
{
public:
    /// Starts a frame. Lines and dots will be `weight` pixels wide.
    void begin(const Lens &lens, Colour background, double weight = 1);

    /// A flat polygon, which may be concave.
    void fill(std::span<const Vec3> polygon, Colour colour);
    /// Antialiased, and hidden by nearer faces. It hides nothing itself.
    void line(Vec3 from, Vec3 to, Colour colour, double opacity = 1);
    void dot(Vec3 point, Colour colour, double opacity = 1);

    const Lens &lens() const { return m_lens; }
    const QImage &image() const { return m_image; }
    std::span<QRgb> row(int y)
    {
        return {m_pixels + std::ptrdiff_t{y} * m_image.width(), static_cast<std::size_t>(m_image.width())};
    }

private:
    struct Edge {
        Vec top;
        double bottom;
        double slope;
        int winding;
    };
    /// The columns of a row whose nearness has been written.
    struct Used {
        int first = INT_MAX;
        int end = 0;
    };

    void fillRun(int y, double left, double right, Vec3 plane, Colour colour);
    void plot(int x, int y, double nearness, Colour colour, double opacity);

    Lens m_lens;
    double m_weight = 1;
    QImage m_image;
    QRgb *m_pixels = nullptr;
    std::vector<float> m_nearness; ///< 1 / z for each pixel, which is linear across a flat face. 0 is empty space.
    std::vector<Used> m_used;
    std::vector<Vec> m_corners;
    std::vector<Edge> m_edges;
    std::vector<std::pair<double, int>> m_crossings;
};

} // namespace sw
