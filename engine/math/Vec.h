#pragma once

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/vec2.hpp>

#include <algorithm>
#include <cmath>
#include <limits>

namespace sw {

/// x grows to the right and y downwards.
using Vec = glm::dvec2;

inline constexpr double infinity = std::numeric_limits<double>::infinity();

using glm::cross;
using glm::dot;
using glm::length;

inline double cross(Vec a, Vec b)
{
    return a.x * b.y - a.y * b.x;
}

template <glm::length_t axes>
double lengthSquared(glm::vec<axes, double> v)
{
    return dot(v, v);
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

    static Box between(Vec a, Vec b) { return {glm::min(a, b), glm::max(a, b)}; }

    void add(const Box &b) { *this = {glm::min(min, b.min), glm::max(max, b.max)}; }
    void add(Vec p) { add(Box{p, p}); }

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

    Box intersected(const Box &b) const { return {glm::max(min, b.min), glm::min(max, b.max)}; }
};

} // namespace sw
