#pragma once

#include "engine/content/Shape.h"
#include "engine/math/Space.h"

#include <span>

namespace sw {

struct Paint {
    Colour colour = 0; ///< 0 stands for the colour of whatever wears the solid.
    bool glows = false; ///< It needs no light.
    bool isVivid = false; ///< Shade takes only half as much from it, so that a designer's colours stay recognisable.
};

/// A model ready to draw. A face is flat, and may be concave.
class Solid
{
public:
    struct Face {
        std::vector<std::size_t> corners;
        Vec3 normal; ///< Outwards, of length 1.
        Paint paint;
    };
    /// The vertices of one loop. Loops that a band joins are equally long, and run the same way.
    using Ring = std::vector<std::size_t>;

    std::span<const Vec3> vertices() const { return m_vertices; }
    std::span<const Face> faces() const { return m_faces; }
    double radius() const { return m_radius; }

    /// The plainest version whose details are all finer than `error`, in the model's units.
    const Solid &goodTo(double error) const;
    /// Each must be coarser than the last.
    void addCoarser(Solid version, double error);

    Ring addRing(std::span<const Vec3> points);
    /// Its normal is that of `areaOf`. A face with no area is left out.
    void addFace(std::vector<std::size_t> corners, Paint paint = {});
    /// A loop that runs from x towards y faces +z, and reversed it faces -z.
    void addCap(Ring ring, bool reversed, Paint paint);
    /// Joins a loop to the next one along its normal.
    void addBand(const Ring &from, const Ring &to, Paint paint);

private:
    std::vector<Vec3> m_vertices;
    std::vector<Face> m_faces;
    double m_radius = 0;
    double m_error = 0;
    std::vector<Solid> m_coarser;
};

/// Square to a polygon, and as long as twice its area.
Vec3 areaOf(std::span<const Vec3> polygon);

/// A lopsided octahedron: six vertices and eight faces.
Solid junkSolid(std::uint64_t seed);

} // namespace sw
