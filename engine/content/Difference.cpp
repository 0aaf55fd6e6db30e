#include "engine/content/Difference.h"

#include "engine/content/Arrangement.h"

#include <algorithm>

namespace sw {
namespace {

using Piece = Arrangement::Piece;

/// What lies on one side of a piece.
struct Region {
    bool inPath = false;
    bool inOthers = false;

    bool isKept() const { return inPath && !inOthers; }
    bool isRemoved() const { return inPath && inOthers; }
};

/// `windings` has the path's winding number, and then those of the others.
Region regionWith(const std::vector<int> &windings)
{
    return {windings.front() != 0, std::any_of(windings.begin() + 1, windings.end(), std::identity())};
}

struct Sides {
    Region left;
    Region right;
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
    return {regionWith(left), regionWith(right), isRepeated};
}

/// The sides of every piece. Sides change only where more than two pieces meet, so most pieces copy the previous one's.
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

void addToLines(std::vector<Difference::Line> &lines, const Path *source, const Segment &edge)
{
    if (lines.empty() || lines.back().source != source || lines.back().points.back() != edge.from)
        lines.push_back({source, {edge.from}});
    lines.back().points.push_back(edge.to);
}

std::vector<const Path *> listOf(const Path &path, std::span<const Path *const> others)
{
    std::vector<const Path *> paths{&path};
    for (const Path *other : others)
        paths.push_back(other);
    return paths;
}

} // namespace

std::optional<Difference> subtract(const Path &path, std::span<const Path *const> holes, Budget &budget)
{
    const std::vector<const Path *> paths = listOf(path, holes);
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
        takesAway = takesAway || left.isRemoved() || right.isRemoved();
        if (isRepeated || (!left.isKept() && !right.isKept()))
            continue;
        addToLines(difference.lines, paths[piece.path], arrangement.segmentOf(piece));
        if (left.isKept() != right.isKept())
            boundary.push_back(right.isKept() ? piece : Piece{piece.to, piece.from});
    }
    if (!takesAway)
        return {};
    for (const std::vector<std::size_t> &corners : traceLoops(boundary, arrangement.vertices)) {
        Loop &loop = difference.loops.emplace_back();
        for (const std::size_t corner : corners)
            loop.push_back(arrangement.vertices[corner]);
    }
    return difference;
}

std::optional<std::vector<Difference::Line>> lineOutside(const Path &path, std::span<const Path *const> covers,
                                                         Budget &budget)
{
    const Arrangement arrangement(listOf(path, covers), budget);
    const std::vector<Sides> sides = classify(arrangement, covers.size() + 1, budget);
    if (budget.isSpent())
        return {};

    std::vector<Difference::Line> lines;
    bool hidesAny = false;
    for (std::size_t i = 0; i < sides.size() && arrangement.pieces[i].path == 0; ++i) {
        if (sides[i].left.inOthers && sides[i].right.inOthers)
            hidesAny = true;
        else
            addToLines(lines, &path, arrangement.segmentOf(arrangement.pieces[i]));
    }
    if (!hidesAny)
        return {};
    return lines;
}

} // namespace sw
