// Trigonometry from additions and multiplications alone, so that every compiler and C library gives the same bits.
// Angles are degrees, clockwise on screen, with 0 pointing up. Quarter turns are exact; the rest is within 1e-15.
#pragma once

#include "engine/math/Vec.h"

#include <numbers>

namespace sw {

inline constexpr double radiansPerDegree = std::numbers::pi / 180;

struct Rotation {
    double cosine = 1;
    double sine = 0;

    static Rotation of(double degrees);

    Vec operator()(Vec v) const { return {cosine * v.x - sine * v.y, sine * v.x + cosine * v.y}; }
    Rotation inverse() const { return {cosine, -sine}; }
};

/// The unit vector at an angle.
Vec direction(double degrees);

/// The angle of a vector, in (-180, 180]; 0 for the zero vector.
double heading(Vec v);

/// The same angle in [0, 360).
inline double normalisedAngle(double degrees)
{
    if (degrees >= 0 && degrees < 360)
        return degrees;
    const double angle = degrees - 360 * std::floor(degrees / 360);
    return angle >= 0 && angle < 360 ? angle : 0; // A tiny negative angle rounds up to 360.
}

/// The same angle in (-180, 180].
inline double signedAngle(double degrees)
{
    if (degrees > -180 && degrees <= 180)
        return degrees;
    const double angle = normalisedAngle(degrees);
    return angle > 180 ? angle - 360 : angle;
}

/// The short way from one angle to another, in [-180, 180).
inline double turnBetween(double from, double to)
{
    return normalisedAngle(to - from + 180) - 180;
}

} // namespace sw
