// Mirror and rotational symmetry about the origin. An image is one of the copies that the symmetry makes of a point or
// a path. No link between two points is stored: they belong together for as long as one lies at an image of the other.
#pragma once

#include "engine/content/Shape.h"
#include "engine/math/Trig.h"

#include <set>
#include <span>

namespace sw {

/// Points nearer than this are the same point. Drawn points are rounded to a tenth of it.
inline constexpr double samePlace = 1e-5;

inline Vec mirrored(Vec point)
{
    return {0.0 - point.x, point.y};
}

/// Rounds a point to a tenth of `samePlace`, so that the numbers in files stay short.
Vec rounded(Vec point);

/// Moves every point into `area`. Rounding can put the image of a point on the area's edge just outside it.
std::vector<Path> clampedTo(const Box &area, std::vector<Path> paths);

struct Symmetry {
    static constexpr int mostTurns = 64;

    /// One of the ways in which a drawing is repeated.
    struct Image {
        bool flipped = false;
        Rotation rotation;

        Vec operator()(Vec point) const { return rotation(flipped ? mirrored(point) : point); }
    };

    bool mirror = false; ///< Across the line x = 0.
    int turns = 1; ///< How many times a drawing occurs round the origin.

    bool isNone() const { return !mirror && turns == 1; }

    /// The first image is the drawing itself.
    std::vector<Image> images() const;

    /// The directions of the mirror lines. There can be several, because rotation repeats the line too.
    std::vector<Vec> axes() const;

    /// Snaps the point to a mirror line or to the centre of rotation, if one is within `reach`.
    Vec attracted(Vec point, double reach) const;

    /// The point of `area` that is nearest to `point`, moved towards the origin until all its images are in the area
    /// too.
    Vec keptIn(const Box &area, Vec point) const;

    /// The path and its images. Images that would lie on top of each other are included only once.
    std::vector<Path> copiesOf(const Path &path) const;

    /// Like `copiesOf`, for an open stroke. Images whose ends meet are joined, and are closed if they form a ring.
    std::vector<Path> joinedCopiesOf(const Path &stroke) const;

    /// The indices of `chosen`, and of the paths that are their images.
    std::set<std::size_t> withTwins(std::span<const Path> paths, std::set<std::size_t> chosen) const;
};

/// Finds which of many points lie at a given place.
class PointIndex
{
public:
    explicit PointIndex(std::span<const Vec> points);

    /// The indices of the points at `place`, in ascending order.
    std::vector<std::size_t> at(Vec place) const;

private:
    struct Entry {
        double key;
        Vec point;
        std::size_t index;
    };
    std::vector<Entry> m_entries;
};

} // namespace sw
