// A depth-buffered picture. A pixel belongs to the face that covers its centre, so faces that share an edge leave no
// seam, and the nearer of two faces shows however they are ordered or cut through each other.
//
// What is drawn is first only noted, for each band of rows that it touches. A band's pixels and depths then stay in the
// processor's cache while it is painted, and bands can be painted in parallel.
#pragma once

#include "engine/dangerous/Lens.h"
#include "engine/render/ParallelFor.h"
#include "engine/render/space/Band.h"

#include <functional>
#include <variant>

namespace sw {

/// Points are in the camera's axes.
class Raster
{
public:
    /// Starts a frame. Lines and dots will be `weight` pixels wide.
    void begin(const Lens &lens, Colour background, double weight = 1);

    // These two hold from frame to frame.
    void setTestsDepth(bool on) { m_testsDepth = on; }
    /// While this is on, `fill` keeps its edges for `smoothEdges`.
    void setSmooths(bool on) { m_smooths = on; }

    /// A flat polygon, which may be concave.
    void fill(std::span<const Vec3> polygon, Colour colour);
    /// Antialiases the edges of the faces. Call it after the last of them.
    void smoothEdges();
    /// Antialiased, and hidden by nearer faces. It hides nothing itself.
    void line(Vec3 from, Vec3 to, Colour colour, double opacity = 1);
    void dot(Vec3 point, Colour colour, double opacity = 1);
    /// Paints over what came before, whatever its depth. It is called for every band, on any thread.
    void cover(std::function<void(Band &)> paint);

    const Lens &lens() const { return m_lens; }
    /// Paints the frame. The target must have the size of the lens.
    void paint(const PixelView &target, const ParallelFor &parallelFor = serialFor) const;

private:
    struct Edge {
        Band::Side side;
        int end;
        int winding;
    };

    struct Cover {
        std::size_t index;
    };

    using Mark = std::variant<Band::Trapezoid, Band::Outline, Band::Stroke, Band::Dot, Cover>;

    template <class Kind>
    void note(const Kind &mark, int top, int end);
    void keepOutline(Segment edge, glm::vec3 nearness);
    void noteRows(Band::Trapezoid rows);
    void paintBand(const PixelView &target, int index) const;

    Lens m_lens;
    int m_height = 0;
    Colour m_background = 0;
    double m_weight = 1;
    bool m_testsDepth = true;
    bool m_smooths = false;
    std::vector<Band::Outline> m_outlines;
    std::size_t m_marks = 0;
    std::vector<std::vector<Mark>> m_bands;
    std::vector<std::function<void(Band &)>> m_covers;

    std::vector<Vec> m_corners;
    std::vector<Edge> m_edges;
    std::vector<const Edge *> m_crossing;
};

} // namespace sw
