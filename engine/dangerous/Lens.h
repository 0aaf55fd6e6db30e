#pragma once

#include "engine/math/Space.h"

#include <optional>
#include <span>
#include <vector>

namespace sw {

/// The second half of the pipeline: from the camera's axes to pixels.
struct Lens {
    static constexpr double nearPlane = 1;

    Vec size{1, 1};
    double focalLength = 1; ///< Pixels.

    /// `fieldOfView` is from top to bottom.
    static Lens of(Vec size, double fieldOfView);

    /// The point must be in front of the camera.
    Vec project(Vec3 point) const { return size / 2.0 + Vec(point.x, -point.y) * (focalLength / point.z); }
    /// With a z of 1.
    Vec3 rayThrough(Vec pixel) const
    {
        return {(pixel.x - size.x / 2) / focalLength, (size.y / 2 - pixel.y) / focalLength, 1};
    }
    /// False only for a ball that is wholly out of view.
    bool maySee(Vec3 centre, double radius) const;

    /// Cuts off what is nearer than the near plane, and projects the rest.
    void projectPolygon(std::span<const Vec3> polygon, std::vector<Vec> &pixels) const;

    struct Run {
        double left;
        double right;
    };
    /// Where the line at height `y` looks within an angle, of under 90 degrees, of a unit `axis`. That is a ball's
    /// true outline: an ellipse or, for one that reaches behind the camera, a hyperbola.
    std::optional<Run> runWithin(Vec3 axis, double cosine, double y) const;
};

/// Where the way from a point in front of the near plane to one behind it crosses that plane.
inline Vec3 atNearPlane(Vec3 inFront, Vec3 behind)
{
    return inFront + (behind - inFront) * ((Lens::nearPlane - inFront.z) / (behind.z - inFront.z));
}

} // namespace sw
