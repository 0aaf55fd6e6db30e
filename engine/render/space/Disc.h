#pragma once

#include "engine/dangerous/Camera.h"
#include "engine/dangerous/StarSystem.h"
#include "engine/render/space/SolidPainter.h"

namespace sw {

struct Columns {
    int first = 0;
    int end = 0;

    bool isEmpty() const { return first >= end; }
    bool contains(int x) const { return x >= first && x < end; }
};

/// A globe as the camera sees it: a cone of directions, and what is seen along each.
class Disc
{
public:
    /// Channels go from 0 to 255.
    struct Look {
        Vec3 lowland;
        Vec3 highland;
        double relief = 0; ///< From -1 to 1. Above 0 it is highland.
        double halo = 0; ///< Its opacity, from 0 to 1.
    };
    /// A pixel inside the outline, a pixel outside it, and the end of the halo.
    enum Rim { Inner, Outer, Halo };

    Disc(const Lens &lens, const Camera &camera, const Globe &globe, const Lighting &lighting);

    /// In pixels, were it dead ahead and small.
    double radius() const { return m_sine * m_lens.focalLength; }
    /// Likewise, at the scale of its nearest ground.
    double nearRadius() const { return radius() / std::max(1 - m_sine, 1e-3); }
    Columns within(Rim rim, int y) const;
    /// The share of a pixel that is inside the outline.
    double coverageAt(int x, int y) const;
    /// Outside the outline it gives the colours of the nearest edge, so that blending needs no special case there.
    Look lookAt(int x, int y) const;

private:
    Lens m_lens;
    Globe m_globe;
    Lighting m_lighting;
    Vec3 m_axis;
    Matrix43 m_toGlobe;
    // Of angles from the axis.
    double m_sine;
    double m_cosine;
    std::array<double, 3> m_rimCosines;
};

} // namespace sw
