// Mirror and turning symmetry about the origin. Nothing records that two points belong together: they do so as long as
// one lies at an image of the other.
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

/// Drops the digits that nobody drew, so that files stay short.
Vec rounded(Vec point);

/// For images of points on the edge of an area, which may have been rounded to just outside it.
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

    /// The first is the drawing itself.
    std::vector<Image> images() const;

    /// The directions of the mirror's lines. Turning repeats the line too.
    std::vector<Vec> axes() const;

    /// The point moved onto a mirror's line or the centre of turning, if one is within `reach`.
    Vec attracted(Vec point, double reach) const;

    /// The nearest point of `area`, drawn towards the origin until all its images are in the area too.
    Vec keptIn(const Box &area, Vec point) const;

    /// The path and its images, less those that would lie on each other.
    std::vector<Path> copiesOf(const Path &path) const;

    /// The same for an open stroke, with the images whose ends meet joined. A ring comes out closed.
    std::vector<Path> joinedCopiesOf(const Path &stroke) const;

    /// The indices of `chosen`, and of the paths that are their images.
    std::set<std::size_t> withTwins(std::span<const Path> paths, std::set<std::size_t> chosen) const;
};

/// Finds which of many points lies at a place.
class PointIndex
{
public:
    explicit PointIndex(std::span<const Vec> points);

    /// In rising order.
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
