#pragma once

#include "engine/content/Shape.h"
#include "engine/math/Space.h"

#include <span>

namespace sw {

struct Paint {
    Colour colour = 0; ///< 0 means the colour of the body that has this solid as its model.
    bool glows = false; ///< It is painted at full brightness, without shading.
    bool isVivid = false; ///< Shading darkens it only half as much, so that a designer's colours stay recognisable.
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
    /// The vertex indices of one loop. Two rings that a band joins must have the same size and run the same way.
    using Ring = std::vector<std::size_t>;

    std::span<const Vec3> vertices() const { return m_vertices; }
    std::span<const Face> faces() const { return m_faces; }
    double radius() const { return m_radius; }

    /// The coarsest version of the model whose error is within `error`, in the model's units.
    const Solid &goodTo(double error) const;
    /// Each version that is added must be coarser than the one before.
    void addCoarser(Solid version, double error);

    Ring addRing(std::span<const Vec3> points);
    /// The face's normal points the way that `areaOf` gives. A face with no area is left out.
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

/// A vector that is perpendicular to a polygon, and whose length is twice the polygon's area.
Vec3 areaOf(std::span<const Vec3> polygon);

/// A lopsided octahedron: six vertices and eight faces.
Solid junkSolid(std::uint64_t seed);

} // namespace sw
