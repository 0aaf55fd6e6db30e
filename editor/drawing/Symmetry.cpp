#include "editor/drawing/Symmetry.h"

#include "editor/handles/Viewport.h"

namespace sw {
namespace {

bool isSamePlace(Vec a, Vec b)
{
    return length(a - b) < samePlace;
}

/// Projects a point onto a slanted line, so that the points of a vertical or horizontal line get different keys.
double sortKeyOf(Vec point)
{
    return dot(point, Vec(0.8, 0.6));
}

/// The points of a mirrored image are reversed, so that it winds in the same direction as the original.
Path imageOf(Path path, const Symmetry::Image &image)
{
    for (Vec &point : path.points)
        point = rounded(image(point));
    if (image.flipped)
        std::ranges::reverse(path.points);
    return path;
}

/// Whether two paths have the same vertices, in whatever order.
bool coincide(const Path &a, const Path &b)
{
    if (a.points.size() != b.points.size() || !a.bounds().grown(samePlace).encloses(b.bounds()))
        return false;
    const PointIndex index(a.points);
    return std::ranges::none_of(b.points, [&index](Vec point) { return index.at(point).empty(); });
}

/// Moves strokes from `others` to the end of `chain`, for as long as one of them starts or ends where the chain ends.
void extendChain(std::vector<Vec> &chain, std::vector<Path> &others, bool joinsAtOrigin)
{
    while (!isSamePlace(chain.front(), chain.back()) && (joinsAtOrigin || !isSamePlace(chain.back(), {0, 0}))) {
        const auto next = std::ranges::find_if(others, [end = chain.back()](const Path &other) {
            return isSamePlace(other.points.front(), end) || isSamePlace(other.points.back(), end);
        });
        if (next == others.end())
            return;
        if (!isSamePlace(next->points.front(), chain.back()))
            std::ranges::reverse(next->points);
        chain.insert(chain.end(), next->points.begin() + 1, next->points.end());
        others.erase(next);
    }
}

} // namespace

Vec rounded(Vec point)
{
    return roundTo(point, Vec(samePlace / 10)) + 0.0; // Adding 0.0 turns -0 into 0.
}

std::vector<Path> clampedTo(const Box &area, std::vector<Path> paths)
{
    for (Path &path : paths) {
        for (Vec &point : path.points)
            point = area.nearestTo(point);
    }
    return paths;
}

std::vector<Symmetry::Image> Symmetry::images() const
{
    std::vector<Image> all;
    for (int turn = 0; turn < turns; ++turn) {
        all.push_back({false, Rotation::of(360.0 * turn / turns)});
        if (mirror)
            all.push_back({true, all.back().rotation});
    }
    return all;
}

std::vector<Vec> Symmetry::axes() const
{
    std::vector<Vec> all;
    for (int turn = 0; mirror && turn < turns; ++turn)
        all.push_back(direction(180.0 * turn / turns));
    return all;
}

Vec Symmetry::attracted(Vec point, double reach) const
{
    if (turns > 1 && length(point) < reach)
        return {0, 0};
    Vec nearest = point;
    for (const Vec axis : axes()) {
        if (const double distance = std::abs(cross(axis, point)); distance < reach) {
            reach = distance;
            nearest = rounded(axis * dot(axis, point));
        }
    }
    return nearest;
}

Vec Symmetry::keptIn(const Box &area, Vec point) const
{
    point = area.nearestTo(point);
    if (turns == 1)
        return point;
    double share = 1;
    for (const Image &image : images()) {
        const Vec other = image(point);
        if (const std::optional<Segment> part = Segment{{0, 0}, other}.partIn(area); part && !area.contains(other))
            share = std::min(share, length(part->to) / length(other));
    }
    return share == 1 ? point : rounded(point * share);
}

std::vector<Path> Symmetry::copiesOf(const Path &path) const
{
    std::vector<Path> copies;
    for (const Image &image : images()) {
        Path copy = imageOf(path, image);
        if (std::ranges::none_of(copies, [&copy](const Path &other) { return coincide(copy, other); }))
            copies.push_back(std::move(copy));
    }
    return copies;
}

std::vector<Path> Symmetry::joinedCopiesOf(const Path &stroke) const
{
    // Do not join strokes at the centre of rotation. More than two may meet there, and any pairing would be arbitrary.
    const bool joinsAtOrigin = turns == 1;
    std::vector<Path> left = copiesOf(stroke);
    std::vector<Path> chains;
    while (!left.empty()) {
        Path chain = std::move(left.front());
        left.erase(left.begin());
        for (int end = 0; end < 2; ++end) {
            extendChain(chain.points, left, joinsAtOrigin);
            std::ranges::reverse(chain.points);
        }
        chain.closed = chain.points.size() > 3 && isSamePlace(chain.points.front(), chain.points.back());
        if (chain.closed)
            chain.points.pop_back();
        chains.push_back(std::move(chain));
    }
    return chains;
}

std::set<std::size_t> Symmetry::withTwins(std::span<const Path> paths, std::set<std::size_t> chosen) const
{
    if (isNone())
        return chosen;
    std::vector<Vec> middles;
    for (const Path &path : paths)
        middles.push_back(path.bounds().centre());
    const PointIndex index(middles);
    for (const std::size_t original : std::set(chosen)) {
        for (const Image &image : images()) {
            const Path copy = imageOf(paths[original], image);
            // A path that merely lies on top of the chosen path does not count as its image.
            if (coincide(copy, paths[original]))
                continue;
            for (const std::size_t other : index.at(copy.bounds().centre())) {
                if (coincide(copy, paths[other]))
                    chosen.insert(other);
            }
        }
    }
    return chosen;
}

PointIndex::PointIndex(std::span<const Vec> points)
{
    for (const Vec point : points)
        m_entries.push_back({sortKeyOf(point), point, m_entries.size()});
    std::ranges::sort(m_entries, {}, &Entry::key);
}

std::vector<std::size_t> PointIndex::at(Vec place) const
{
    std::vector<std::size_t> found;
    const double key = sortKeyOf(place);
    for (auto entry = std::ranges::lower_bound(m_entries, key - samePlace, {}, &Entry::key);
         entry != m_entries.end() && entry->key <= key + samePlace; ++entry) {
        if (isSamePlace(entry->point, place))
            found.push_back(entry->index);
    }
    std::ranges::sort(found);
    return found;
}

} // namespace sw
