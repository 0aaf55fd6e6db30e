#include "engine/dangerous/Solid.h"

namespace sw {

const Solid &Solid::goodTo(double error) const
{
    const auto tooCoarse = std::ranges::upper_bound(m_coarser, error, {}, &Solid::m_error);
    return tooCoarse == m_coarser.begin() ? *this : tooCoarse[-1];
}

void Solid::addCoarser(Solid version, double error)
{
    m_coarser.emplace_back(std::move(version)).m_error = error;
}

Solid::Ring Solid::addRing(std::span<const Vec3> points)
{
    Ring ring;
    for (const Vec3 point : points) {
        ring.push_back(m_vertices.size());
        m_vertices.push_back(point);
        m_radius = std::max(m_radius, length(point));
    }
    return ring;
}

void Solid::addFace(std::vector<std::size_t> corners, Paint paint)
{
    std::vector<Vec3> polygon;
    for (const std::size_t corner : corners)
        polygon.push_back(m_vertices[corner]);
    if (const Vec3 area = areaOf(polygon); length(area) > 1e-12)
        m_faces.push_back({std::move(corners), unit(area), paint});
}

void Solid::addCap(Ring ring, bool reversed, Paint paint)
{
    if (reversed)
        std::ranges::reverse(ring);
    addFace(std::move(ring), paint);
}

void Solid::addBand(const Ring &from, const Ring &to, Paint paint)
{
    for (std::size_t i = 0; i < from.size(); ++i) {
        const std::size_t next = (i + 1) % from.size();
        const Vec3 normal = unit(areaOf(std::array{m_vertices[from[i]], m_vertices[from[next]], m_vertices[to[next]]}));
        if (std::abs(dot(normal, m_vertices[to[i]] - m_vertices[from[i]])) < 1e-9) {
            addFace({from[i], from[next], to[next], to[i]}, paint);
        } else if (lengthSquared(m_vertices[from[i]] - m_vertices[to[next]]) <
                   lengthSquared(m_vertices[from[next]] - m_vertices[to[i]])) {
            // A twisted one is folded along its shorter diagonal, which keeps a mirrored shape mirrored.
            addFace({from[i], from[next], to[next]}, paint);
            addFace({from[i], to[next], to[i]}, paint);
        } else {
            addFace({from[i], from[next], to[i]}, paint);
            addFace({from[next], to[next], to[i]}, paint);
        }
    }
}

Vec3 areaOf(std::span<const Vec3> polygon)
{
    Vec3 area{0, 0, 0};
    for (std::size_t i = 2; i < polygon.size(); ++i)
        area += cross(polygon[i - 1] - polygon[0], polygon[i] - polygon[0]);
    return area;
}

Solid junkSolid(std::uint64_t seed)
{
    Random random(seed);
    std::array points{rightAxis, upAxis, -rightAxis, -upAxis, forwardAxis, -forwardAxis};
    for (Vec3 &point : points) {
        point = unit(point + randomDirection(random) * 0.3);
        point *= random.between(0.45, 1);
    }
    Solid solid;
    solid.addRing(points);
    for (std::size_t i = 0; i < 4; ++i) {
        solid.addFace({i, (i + 1) % 4, 4});
        solid.addFace({(i + 1) % 4, i, 5});
    }
    return solid;
}

} // namespace sw
