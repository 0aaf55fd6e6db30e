#pragma once

#include "engine/math/Random.h"
#include "engine/math/Trig.h"

#include <glm/gtc/quaternion.hpp>
#include <glm/vec3.hpp>

// Three dimensions: x grows to the right, y upwards and z forwards. Angles are degrees.

namespace sw {

using Vec3 = glm::dvec3;
/// Of length 1: a turn. `a * b` turns by b first.
using Quaternion = glm::dquat;

inline constexpr Vec3 rightAxis{1, 0, 0};
inline constexpr Vec3 upAxis{0, 1, 0};
inline constexpr Vec3 forwardAxis{0, 0, 1};
inline constexpr Quaternion noTurn{1, 0, 0, 0};

/// A vector too short to have a direction gives "forward".
inline Vec3 unit(Vec3 v)
{
    const double size = length(v);
    return size > 1e-12 ? v / size : forwardAxis;
}

/// A positive turn about x lowers the nose, about y takes it to the right, and about z lifts the right wing.
inline Quaternion turnAbout(Vec3 axis, double degrees)
{
    const Rotation half = Rotation::of(degrees / 2);
    return {half.cosine, unit(axis) * half.sine};
}

/// The least turn that takes "forward" to a direction.
inline Quaternion facing(Vec3 direction)
{
    const Vec3 axis = cross(forwardAxis, unit(direction));
    return turnAbout(length(axis) > 1e-9 ? axis : upAxis, heading({length(axis), -unit(direction).z}));
}

/// Any direction, each as likely.
inline Vec3 randomDirection(Random &random)
{
    const double z = random.within(1);
    return {direction(random.between(0, 360)) * std::sqrt(1 - z * z), z};
}

/// The multiple of `way` at which a point that starts at the origin is first within a ball; infinite if it never is.
inline double entryInto(Vec3 centre, double radius, Vec3 way)
{
    const double gap = lengthSquared(centre) - radius * radius;
    const double closing = dot(centre, way);
    const double depth = closing * closing - lengthSquared(way) * gap;
    if (gap <= 0)
        return 0;
    return closing > 0 && depth >= 0 ? gap / (closing + std::sqrt(depth)) : infinity;
}

} // namespace sw
