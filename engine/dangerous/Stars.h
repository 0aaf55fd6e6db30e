#pragma once

#include "engine/math/Space.h"

// The near stars: a box of points that repeats without end.

namespace sw {

/// The width of the box, in metres.
inline constexpr double starBox = 2'000;

inline Vec3 nearStar(Random &random)
{
    const double x = random.within(starBox / 2);
    const double y = random.within(starBox / 2);
    return {x, y, random.within(starBox / 2)};
}

/// A star as seen from the camera's place, wrapped into the box around it. It has not been rotated yet: a box that
/// turned with the camera would shuffle the stars at every turn.
inline Vec3 wrapAround(Vec3 camera, Vec3 star)
{
    const Vec3 relative = star - camera;
    return relative - glm::floor(relative / starBox + 0.5) * starBox;
}

/// 1 up to a quarter of the box away, and 0 from its nearest side on, so that no star is seen to wrap.
inline double starBrightness(Vec3 relative)
{
    return std::clamp(2 - length(relative) / (starBox / 4), 0.0, 1.0);
}

} // namespace sw
