#pragma once

#include "engine/math/Vec.h"

namespace sw {

enum class Wrap {
    Classic, ///< A body leaves the field entirely before it comes in on the other side.
    Portal, ///< The field is a torus: a body on an edge is on both sides at once.
};

/// The playing area, centred on the origin.
struct Field {
    Vec extent{1024, 768};
    Wrap wrap = Wrap::Classic;

    Box box() const { return {-extent / 2.0, extent / 2.0}; }

    /// The offset from one point to another. It goes through an edge where a portal makes that shorter.
    Vec offset(Vec from, Vec to) const
    {
        Vec way = to - from;
        if (wrap == Wrap::Portal) {
            for (int axis = 0; axis < 2; ++axis) {
                if (std::abs(way[axis]) > 0.49 * extent[axis]) // This test only saves the division.
                    way[axis] -= extent[axis] * std::floor(way[axis] / extent[axis] + 0.5);
            }
        }
        return way;
    }

    /// Calls `visit(shift)` for each copy of `point` that the wrap brings within `reach` of the origin on both axes.
    template <class Visit>
    void forEachImage(Vec point, Vec reach, Visit visit) const
    {
        if (wrap == Wrap::Classic) {
            if (std::abs(point.x) <= reach.x && std::abs(point.y) <= reach.y)
                visit(Vec(0, 0));
            return;
        }
        const Vec first = (-reach - point) / extent;
        const Vec last = (reach - point) / extent;
        for (double row = std::ceil(first.y); row <= last.y; ++row) {
            for (double column = std::ceil(first.x); column <= last.x; ++column)
                visit(Vec(column, row) * extent);
        }
    }

    /// Whether `holds(shift)` for any copy of `point` that may lie within `radius` of the origin.
    template <class Test>
    bool anyImage(Vec point, double radius, Test holds) const
    {
        bool found = false;
        forEachImage(point, repeatedReach(radius), [&](Vec shift) { found = found || holds(shift); });
        return found;
    }

    /// A radius, limited to one and a half fields if the field is a portal. A body far larger than a portal field would
    /// otherwise have thousands of copies.
    Vec repeatedReach(double radius) const
    {
        return wrap == Wrap::Classic ? Vec(radius) : glm::min(Vec(radius), 1.5 * extent);
    }
};

} // namespace sw
