// The narrow phase of collision detection: whether two bodies touch, and when they first touch during a tick.
#pragma once

#include "engine/collision/Chords.h"

namespace sw {

/// The tests share one budget, so that a heap of very complex outlines cannot stall a tick. Once it is spent, any two
/// bodies whose bounding circles touch count as touching.
class NarrowPhase
{
public:
    explicit NarrowPhase(Budget limit = Budget()) : budget(limit) {}

    // Sweep.cpp

    /// Whether two bodies at rest touch.
    bool touching(const Pose &a, const Pose &b, Method method);

    /// The first contact along two moves, however fast or thin the bodies are. A turning vertex is followed along
    /// chords, so a graze of under 0.03 units may go unseen. The pixel method looks at the pixels when the outlines
    /// meet and at the tick's end.
    std::optional<Contact> firstContact(const Motion &a, const Motion &b, Method method);

    // Exact.cpp

    /// Whether any solid edges cross or touch, or one body lies inside the other.
    bool outlinesTouch(const Pose &a, const Pose &b);

    /// Up to `most` places on the field where the two bodies' edges cross or come within `tolerance`.
    std::vector<Vec> crossingPoints(const Pose &a, const Pose &b, double tolerance, std::size_t most);

    struct Overlap {
        Vec point; ///< The middle of the places where the outlines cross.
        Vec normal; ///< The direction in which moving `b` shrinks the overlap fastest.
    };
    /// How to separate two bodies whose outlines touch.
    Overlap overlapOf(const Pose &a, const Pose &b);

    // Buffer.cpp

    /// Whether two bodies share a pixel of the red/green buffer. It tests only the pixels in which two edges come near
    /// each other. Any other shared pixel is wholly inside one body, which means that edges cross elsewhere or that one
    /// outline lies inside the other.
    bool pixelsTouch(const Pose &red, const Pose &green);

    Budget budget;

private:
    struct Impacts;

    template <class Accept>
    bool anyNearEdges(const Pose &a, const Pose &b, const Transform &bToA, double within, Accept accept);
    bool oneIsInsideTheOther(const Pose &a, const Pose &b, const Transform &bToA);
    void castVertices(const Motion &target, const Motion &mover, Interval chord, double side, Impacts &impacts);
    std::optional<Contact> contactWithin(const Motion &a, const Motion &b, Interval chord);
    std::optional<Contact> contactOfOutlines(const Motion &a, const Motion &b, Interval near, Method method);
};

/// Calls `accept(edge of a, edge of b, b's edge in a's coordinates)` for every pair of edges that come within `within`
/// field units of each other. It stops when `accept` returns true or the budget is spent.
template <class Accept>
bool NarrowPhase::anyNearEdges(const Pose &a, const Pose &b, const Transform &bToA, double within, Accept accept)
{
    const double tolerance = within / a.size;
    const Vec centre = bToA.inverse().offset;
    const Box aroundA = Box{centre, centre}.grown((a.radius() + 2 * within) / b.size);
    return b.hull->anyEdgeNear(aroundA, budget, [&](const Hull::Edge &edge) {
        const Segment moved = bToA(edge);
        return a.hull->anyEdgeNear(moved.box().grown(tolerance), budget, [&](const Hull::Edge &other) {
            return touch(moved, other, tolerance) && accept(other, edge, moved);
        });
    });
}

} // namespace sw
