#include "engine/math/Trig.h"

namespace sw {
namespace {

/// Taylor series, nested from the last term. Eight terms reach double precision within 45 degrees.
Rotation smallRotation(double radians)
{
    const double square = radians * radians;
    double sine = 1;
    double cosine = 1;
#pragma GCC unroll 8
    for (int n = 16; n >= 2; n -= 2) {
        sine = 1 - square * (1.0 / (n * (n + 1))) * sine;
        cosine = 1 - square * (1.0 / (n * (n - 1))) * cosine;
    }
    return {cosine, radians * sine};
}

/// The arctangent in degrees of a ratio in [0, 1]. Halving the angle twice makes the series converge quickly.
double arctangent(double ratio)
{
    for (int halving = 0; halving < 2; ++halving)
        ratio /= 1 + std::sqrt(1 + ratio * ratio);
    double sum = 0;
#pragma GCC unroll 12
    for (int n = 23; n >= 1; n -= 2)
        sum = 1.0 / n - ratio * ratio * sum;
    return 4 * ratio * sum / radiansPerDegree;
}

} // namespace

Rotation Rotation::of(double degrees)
{
    // A shortcut, since most walls are not turned. The series would give exactly this result.
    if (degrees == 0)
        return {1, degrees};
    const double quarters = std::floor(degrees / 90 + 0.5);
    const Rotation rest = smallRotation((degrees - 90 * quarters) * radiansPerDegree);
    switch (static_cast<long long>(quarters) & 3) {
    case 1:
        return {-rest.sine, rest.cosine};
    case 2:
        return {-rest.cosine, -rest.sine};
    case 3:
        return {rest.sine, -rest.cosine};
    default:
        return rest;
    }
}

Vec direction(double degrees)
{
    const Rotation rotation = Rotation::of(degrees);
    return {rotation.sine, -rotation.cosine};
}

double heading(Vec v)
{
    const double across = std::abs(v.x);
    const double along = std::abs(v.y);
    if (across == 0 && along == 0)
        return 0;
    const double acute = across <= along ? arctangent(across / along) : 90 - arctangent(along / across);
    const double fromUp = v.y > 0 ? 180 - acute : acute;
    return v.x < 0 ? -fromUp : fromUp;
}

} // namespace sw
