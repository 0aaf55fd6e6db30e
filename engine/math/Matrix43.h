#pragma once

#include "engine/math/Space.h"

#include <array>

namespace sw {

/// A 4x3 matrix: where the three axes go, and then a translation.
struct Matrix43 {
    /// What applying one to a point costs, and what concatenating two does.
    static constexpr int multiplicationsToApply = 9;
    static constexpr int multiplicationsToConcatenate = 4 * multiplicationsToApply;

    std::array<Vec3, 3> axes{rightAxis, upAxis, forwardAxis};
    Vec3 translation{0, 0, 0};

    static Matrix43 turning(Quaternion turn, double scale = 1)
    {
        const glm::dmat3 basis = glm::mat3_cast(turn) * scale;
        return {{basis[0], basis[1], basis[2]}};
    }

    Vec3 linear(Vec3 v) const { return axes[0] * v.x + axes[1] * v.y + axes[2] * v.z; }
    Vec3 operator()(Vec3 point) const { return linear(point) + translation; }
    /// Undoes `linear`, for a matrix that only turns and scales.
    Vec3 unturned(Vec3 v) const
    {
        return Vec3(dot(axes[0], v), dot(axes[1], v), dot(axes[2], v)) / lengthSquared(axes[0]);
    }

    /// Does `first`, and then this.
    Matrix43 operator*(const Matrix43 &first) const
    {
        return {{linear(first.axes[0]), linear(first.axes[1]), linear(first.axes[2])}, (*this)(first.translation)};
    }
};

} // namespace sw
