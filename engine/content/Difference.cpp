#include "engine/content/Difference.h"

#include "engine/content/Arrangement.h"

#include <algorithm>

namespace sw {
namespace {

using Piece = Arrangement::Piece;

/// What lies on one side of a piece.
enum class Area { Outside, Kept, Removed };

/// `windings` has the path's winding number, and then each hole's.
Area areaWith(const std::vector<int> &windings)
{
    if (windings.front() == 0)
        return Area::Outside;
    const bool isInAHole = std::any_of(windings.begin() + 1, windings.end(), [](int winding) { return winding != 0; });
    return isInAHole ? Area::Removed : Area::Kept;
}

struct Sides {
    Area left = Area::Outside;
    Area right = Area::Outside;
    bool isRepeated = false; ///< An earlier piece lies in the same place, and stands for this one.
};

/// Counts the pieces that cross a ray from the piece's middle to its right.
Sides sidesOf(const Piece &piece, const Arrangement &arrangement, std::size_t pathCount)
{
    const Segment own = arrangement.segmentOf(piece);
    const Vec middle = own.at(0.5);
    const Vec along = own.span();
    std::vector<int> right(pathCount);
    std::vector<int> left(pathCount);
    bool isRepeated = false;
    for (const Piece &other : arrangement.pieces) {
        if (other.coincidesWith(piece)) {
            left[other.path] -= other.from == piece.from ? 1 : -1;
            isRepeated = isRepeated || &other < &piece;
            continue;
        }
        const Segment edge = arrangement.segmentOf(other);
        const bool endsAhead = dot(edge.to - middle, along) > 0;
        const bool startsAhead = dot(edge.from - middle, along) > 0;
        if (startsAhead != endsAhead && (cross(edge.span(), middle - edge.from) < 0) == endsAhead) {
            right[other.path] += endsAhead ? -1 : 1;
            left[other.path] += endsAhead ? -1 : 1;
        }
    }
    return {areaWith(left), areaWith(right), isRepeated};
}

/// The sides of every piece. They change only where more than two pieces meet, so most are the last piece's.
std::vector<Sides> classify(const Arrangement &arrangement, std::size_t pathCount, Budget &budget)
{
    std::vector<int> degrees(arrangement.vertices.size());
    for (const Piece &piece : arrangement.pieces) {
        ++degrees[piece.from];
        ++degrees[piece.to];
    }
    std::vector<Sides> sides;
    const Piece *last = nullptr;
    for (const Piece &piece : arrangement.pieces) {
        if (last && last->to == piece.from && degrees[piece.from] == 2 && !last->coincidesWith(piece))
            sides.push_back(sides.back());
        else if (budget.spend(std::ssize(arrangement.pieces)))
            sides.push_back(sidesOf(piece, arrangement, pathCount));
        last = &piece;
    }
    return sides;
}

/// From -2 for a turn right back to the left, to 2 for one to the right.
double turnBetween(const Segment &first, const Segment &second)
{
    const double sharpness = 1 - dot(unit(first.span()), unit(second.span()));
    return cross(first.span(), second.span()) < 0 ? -sharpness : sharpness;
}

/// Where there is a choice it turns right, so that two areas which touch at a corner get a loop each.
std::vector<Loop> joinIntoLoops(const std::vector<Piece> &boundary, const Arrangement &arrangement)
{
    std::vector<std::vector<std::size_t>> leaving(arrangement.vertices.size());
    for (std::size_t i = 0; i < boundary.size(); ++i)
        leaving[boundary[i].from].push_back(i);
    std::vector<int> used(boundary.size());
    std::vector<Loop> loops;
    for (std::size_t at = 0, first = 0; first < boundary.size(); at = ++first) {
        Loop loop;
        while (used[at] == 0) {
            used[at] = 1;
            const Segment edge = arrangement.segmentOf(boundary[at]);
            loop.push_back(edge.from);
            double sharpest = -infinity;
            for (const std::size_t next : leaving[boundary[at].to]) {
                const double turn = turnBetween(edge, arrangement.segmentOf(boundary[next]));
                if ((used[next] == 0 || next == first) && turn > sharpest) {
                    sharpest = turn;
                    at = next;
                }
            }
        }
        if (loop.size() > 2)
            loops.push_back(std::move(loop));
    }
    return loops;
}

void addToLines(std::vector<Difference::Line> &lines, const Path *source, const Segment &edge)
{
    if (lines.empty() || lines.back().source != source || lines.back().points.back() != edge.from)
        lines.push_back({source, {edge.from}});
    lines.back().points.push_back(edge.to);
}

} // namespace

std::optional<Difference> subtract(const Path &path, std::span<const Path *const> holes, Budget &budget)
{
    std::vector<const Path *> paths{&path};
    for (const Path *hole : holes)
        paths.push_back(hole);
    const Arrangement arrangement(paths, budget);
    const std::vector<Sides> sides = classify(arrangement, paths.size(), budget);
    if (budget.isSpent())
        return {};

    Difference difference;
    std::vector<Piece> boundary;
    bool takesAway = false;
    for (std::size_t i = 0; i < sides.size(); ++i) {
        const Piece &piece = arrangement.pieces[i];
        const auto [left, right, isRepeated] = sides[i];
        takesAway = takesAway || left == Area::Removed || right == Area::Removed;
        if (isRepeated || (left != Area::Kept && right != Area::Kept))
            continue;
        addToLines(difference.lines, paths[piece.path], arrangement.segmentOf(piece));
        if (left != right)
            boundary.push_back(right == Area::Kept ? piece : Piece{piece.to, piece.from});
    }
    if (!takesAway)
        return {};
    difference.loops = joinIntoLoops(boundary, arrangement);
    return difference;
}

} // namespace sw
