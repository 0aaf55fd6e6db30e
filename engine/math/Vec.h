#pragma once

#include <glm/vec2.hpp>

#include <algorithm>
#include <cmath>
#include <limits>

namespace sw {

/// x grows to the right and y downwards.
using Vec = glm::dvec2;

inline constexpr double infinity = std::numeric_limits<double>::infinity();

inline double dot(Vec a, Vec b)
{
    return a.x * b.x + a.y * b.y;
}
inline double cross(Vec a, Vec b)
{
    return a.x * b.y - a.y * b.x;
}
inline double lengthSquared(Vec v)
{
    return dot(v, v);
}
inline double length(Vec v)
{
    return std::sqrt(dot(v, v));
}

/// A quarter turn clockwise on screen.
inline Vec perpendicular(Vec v)
{
    return {-v.y, v.x};
}

/// The unit vector along `v`. A vector too short to have a direction gives "up".
inline Vec unit(Vec v)
{
    const double size = length(v);
    return size > 1e-12 ? v / size : Vec(0, -1);
}

/// An axis-aligned box. It starts empty.
struct Box {
    Vec min{infinity, infinity};
    Vec max{-infinity, -infinity};

    static Box between(Vec a, Vec b)
    {
        return {{std::min(a.x, b.x), std::min(a.y, b.y)}, {std::max(a.x, b.x), std::max(a.y, b.y)}};
    }

    void add(Vec p)
    {
        min = {std::min(min.x, p.x), std::min(min.y, p.y)};
        max = {std::max(max.x, p.x), std::max(max.y, p.y)};
    }

    bool isEmpty() const { return min.x > max.x || min.y > max.y; }
    Vec centre() const { return (min + max) / 2.0; }
    Vec size() const { return max - min; }
    Vec nearestTo(Vec p) const { return {std::clamp(p.x, min.x, max.x), std::clamp(p.y, min.y, max.y)}; }
    Box grown(double margin) const { return {min - margin, max + margin}; }
    bool contains(Vec p) const { return p.x >= min.x && p.x <= max.x && p.y >= min.y && p.y <= max.y; }
    bool encloses(const Box &b) const { return contains(b.min) && contains(b.max); }
    bool touches(const Box &b) const
    {
        return min.x <= b.max.x && b.min.x <= max.x && min.y <= b.max.y && b.min.y <= max.y;
    }

    Box intersected(const Box &b) const
    {
        return {{std::max(min.x, b.min.x), std::max(min.y, b.min.y)},
                {std::min(max.x, b.max.x), std::min(max.y, b.max.y)}};
    }
};

} // namespace sw
