#pragma once

#include "engine/collision/Hull.h"
#include "engine/math/Trig.h"

namespace sw {

/// Outlines this near, in field units, touch. It is far above rounding errors and far below anything visible.
inline constexpr double touchTolerance = 1e-7;

/// Scales and turns a point, and then moves it.
struct Transform {
    Rotation linear; ///< Its sine and cosine carry the scale.
    Vec offset{0, 0};

    static Transform of(Vec position, double size, double angle)
    {
        const Rotation rotation = Rotation::of(angle);
        return {{rotation.cosine * size, rotation.sine * size}, position};
    }

    Vec operator()(Vec point) const { return linear(point) + offset; }
    Segment operator()(const Segment &segment) const { return {(*this)(segment.from), (*this)(segment.to)}; }

    /// Does `first`, and then this.
    Transform operator*(const Transform &first) const
    {
        const Vec turned = linear({first.linear.cosine, first.linear.sine});
        return {{turned.x, turned.y}, (*this)(first.offset)};
    }

    Transform inverse() const
    {
        const double square = linear.cosine * linear.cosine + linear.sine * linear.sine;
        const Rotation back{linear.cosine / square, -linear.sine / square};
        return {back, -back(offset)};
    }
};

/// A hull at a place on the field.
struct Pose {
    const Hull *hull = nullptr;
    Vec position{0, 0};
    double size = 1;
    double angle = 0;

    double radius() const { return hull->radius() * size; }
    Transform toField() const { return Transform::of(position, size, angle); }

    /// From this pose's shape coordinates to another's. Only the difference of the two positions enters, so the result
    /// is the same anywhere on the field.
    Transform toShapeOf(const Pose &other) const
    {
        const Vec offset = Rotation::of(-other.angle)(position - other.position) / other.size;
        return Transform::of(offset, size / other.size, angle - other.angle);
    }
};

/// A pose that moves and turns evenly during one tick.
struct Motion {
    Pose start;
    Vec travel{0, 0};
    double turn = 0;

    Pose at(double time) const
    {
        return {start.hull, start.position + travel * time, start.size, start.angle + turn * time};
    }

    /// The rest of it, stretched to a whole tick.
    Motion from(double time) const { return {at(time), travel * (1 - time), turn * (1 - time)}; }
};

/// The point of a body nearest to `point`, which is `point` itself inside the body.
inline Vec nearestPointOf(const Pose &pose, Vec point)
{
    const Transform toField = pose.toField();
    const Vec local = toField.inverse()(point);
    return pose.hull->contains(local) ? point : toField(pose.hull->nearestPoint(local));
}

inline bool circlesTouch(const Pose &a, const Pose &b)
{
    const double reach = a.radius() + b.radius() + touchTolerance;
    return !a.hull->isEmpty() && !b.hull->isEmpty() && lengthSquared(b.position - a.position) <= reach * reach;
}

} // namespace sw
