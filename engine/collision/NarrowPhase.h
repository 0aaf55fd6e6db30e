// The second phase of collision: whether two bodies touch, and when they first do during a tick.
#pragma once

#include "engine/collision/Chords.h"

namespace sw {

/// The tests draw on one budget, so that a heap of scribbled outlines cannot stall a tick. Once it is spent, any two
/// bodies whose bounding circles touch count as touching.
class NarrowPhase
{
public:
    explicit NarrowPhase(Budget limit = Budget()) : budget(limit) {}

    // Sweep.cpp

    /// The verdict on two bodies at rest.
    bool touching(const Pose &a, const Pose &b, Method method);

    /// The first contact along two moves, however fast or thin the bodies are. A turning vertex is followed along
    /// chords, so a graze of under 0.03 units may go unseen. The pixel method looks at the pixels when the outlines
    /// meet and at the tick's end.
    std::optional<Contact> firstContact(const Motion &a, const Motion &b, Method method);

    // Exact.cpp

    /// Whether any solid edges cross or touch, or one body lies inside the other.
    bool outlinesTouch(const Pose &a, const Pose &b);

    /// The places on the field where their edges cross or come within `tolerance`, up to `most`.
    std::vector<Vec> crossingPoints(const Pose &a, const Pose &b, double tolerance, std::size_t most);

    struct Overlap {
        Vec point; ///< The middle of the places where the outlines cross.
        Vec normal; ///< The way in which moving `b` shrinks the overlap fastest.
    };
    /// How to part two bodies whose outlines touch.
    Overlap overlapOf(const Pose &a, const Pose &b);

    // Buffer.cpp

    /// The red/green buffer's verdict, from only those pixels in which two edges come near each other. Any other
    /// shared pixel is wholly inside one body, and then edges cross elsewhere or an outline lies inside.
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

/// Offers `accept(edge of a, edge of b, that edge in a's coordinates)` at least every pair of edges that come `within`
/// some field units of each other, until it returns true or the budget is spent.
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
