#include "engine/dangerous/Lens.h"

namespace sw {

Lens Lens::of(Vec size, double fieldOfView)
{
    const Rotation half = Rotation::of(fieldOfView / 2);
    return {size, size.y / 2 * half.cosine / half.sine};
}

bool Lens::maySee(Vec3 centre, double radius) const
{
    for (int axis = 0; axis < 2; ++axis) {
        const Vec outwards = unit(Vec(focalLength, -size[axis] / 2));
        if (dot(outwards, Vec(std::abs(centre[axis]), centre.z)) > radius)
            return false;
    }
    return centre.z + radius >= nearPlane;
}

void Lens::projectPolygon(std::span<const Vec3> polygon, std::vector<Vec> &pixels) const
{
    pixels.clear();
    for (std::size_t i = 0; i < polygon.size(); ++i) {
        const Vec3 point = polygon[i];
        const Vec3 next = polygon[i + 1 == polygon.size() ? 0 : i + 1];
        if (point.z >= nearPlane)
            pixels.push_back(project(point));
        // Always from the front, so that two faces cut their shared edge at the very same point.
        if ((point.z >= nearPlane) != (next.z >= nearPlane))
            pixels.push_back(project(point.z >= nearPlane ? atNearPlane(point, next) : atNearPlane(next, point)));
    }
}

std::optional<Lens::Run> Lens::runWithin(Vec3 axis, double cosine, double y) const
{
    // The ray (u, v, 1) is on the outline where (ray · axis)² = cosine² |ray|², a quadratic in u.
    const double v = rayThrough({0, y}).y;
    const double rest = axis.y * v + axis.z;
    const double exact = axis.x * axis.x - cosine * cosine;
    const double opening = std::copysign(std::max(std::abs(exact), 1e-12), exact);
    const double depth = rest * rest + opening * (v * v + 1);
    if (opening < 0 && (depth < 0 || rest < 0))
        return {};
    const auto root = [&](double sign) {
        return size.x / 2 + focalLength * (sign * cosine * std::sqrt(depth) - axis.x * rest) / opening;
    };
    if (opening < 0)
        return Run{root(1), root(-1)};
    // Of a hyperbola's two branches, the other belongs to the cone's mirror image.
    return axis.x > 0 ? Run{root(1), infinity} : Run{-infinity, root(-1)};
}

} // namespace sw
