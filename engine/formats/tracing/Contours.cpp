#include "engine/formats/tracing/Contours.h"

#include "engine/formats/tracing/Simplifying.h"
#include "engine/qt/QtGeometry.h"

#include <QTransform>

#include <map>

namespace sw {
namespace {

constexpr double contourError = 0.2; ///< Pixels.

/// A place where a contour passes between two pixels: x and y of the inside pixel, then x and y of the outside one.
using Gate = std::array<int, 4>;

class ContourFinder
{
public:
    explicit ContourFinder(const QImage &picture)
        // A copy that reaches past the picture has a clear border, which closes every contour.
        : m_alpha(picture.convertToFormat(QImage::Format_Alpha8).copy(picture.rect().adjusted(-1, -1, 1, 1)))
    {
        for (int y = 0; y < m_alpha.height(); ++y)
            peak = std::max<int>(peak, *std::max_element(row(y), row(y) + m_alpha.width()));
        for (int y = 0; y + 1 < m_alpha.height(); ++y) {
            const uchar *upper = row(y);
            const uchar *lower = row(y + 1);
            for (int x = 0, last = m_alpha.width() - 1; x < last; ++x) {
                if (upper[x] != upper[x + 1] || upper[x] != lower[x] || upper[x] != lower[x + 1])
                    linkGates({{{x, y}, {x + 1, y}, {x + 1, y + 1}, {x, y + 1}}});
            }
        }
    }

    int peak = 0;

    std::vector<Path> takeLoops()
    {
        std::vector<Path> loops;
        while (!m_next.empty()) {
            Path &loop = loops.emplace_back();
            for (auto link = m_next.extract(m_next.begin()); link; link = m_next.extract(link.mapped()))
                loop.points.push_back(pointOf(link.key()));
        }
        return loops;
    }

private:
    const uchar *row(int y) const { return m_alpha.constScanLine(y); }
    bool isInside(QPoint pixel) const { return 2 * row(pixel.y())[pixel.x()] > peak; }

    /// Goes round a square of four pixels, and links each gate that leads out of the region to the next gate that leads
    /// in.
    void linkGates(const std::array<QPoint, 4> &square)
    {
        for (std::size_t i = 0; i < 4; ++i) {
            const QPoint from = square[i];
            const QPoint to = square[(i + 1) % 4];
            if (!isInside(from) || isInside(to))
                continue;
            std::size_t j = i + 1;
            while (!isInside(square[(j + 1) % 4]))
                ++j;
            const QPoint outside = square[j % 4];
            const QPoint inside = square[(j + 1) % 4];
            m_next[{from.x(), from.y(), to.x(), to.y()}] = {inside.x(), inside.y(), outside.x(), outside.y()};
        }
    }

    Vec pointOf(const Gate &gate) const
    {
        const double inside = row(gate[1])[gate[0]];
        const double outside = row(gate[3])[gate[2]];
        return Segment{Vec(gate[0], gate[1]), Vec(gate[2], gate[3])}.at((inside - peak / 2.0) / (inside - outside)) -
               0.5;
    }

    QImage m_alpha;
    std::map<Gate, Gate> m_next;
};

} // namespace

Contours contoursOf(const QImage &picture, const QTransform &transform, Budget &budget)
{
    ContourFinder finder(picture);
    std::vector<Path> loops = finder.takeLoops();
    for (Path &loop : loops) {
        loop = simplified(loop, contourError, Corners::Ignored);
        for (Vec &point : loop.points)
            point = glm::clamp(toVec(transform.map(toPoint(point))), -farthestPoint, farthestPoint);
    }
    return {areaInside(loops, Qt::OddEvenFill, budget), finder.peak / 255.0};
}

} // namespace sw
