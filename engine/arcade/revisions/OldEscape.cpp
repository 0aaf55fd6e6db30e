#include "engine/arcade/revisions/OldEscape.h"

namespace sw::old {
namespace {

constexpr double shortest = 2e-4; ///< Field units.
constexpr int directions = 16;

/// Turning helps only a body whose corner has been followed a little way into a surface. In field units.
constexpr double longestSwing = 0.25;

struct Search {
    const Pose &body;
    const Pose &other;
    Method method;
    NarrowPhase &tests;
    Transform toOther = other.toField().inverse();
    bool mayCross = method == Method::Circle || other.hull->contains(toOther(body.position), tests.budget);

    bool frees(const Escape &escape) const
    {
        const Segment path = toOther(Segment{body.position, body.position + escape.shift});
        return !tests.touching({body.hull, body.position + escape.shift, body.size, body.angle + escape.turn}, other,
                               method) &&
               (mayCross || !other.hull->anyEdgeNear(path.box(), tests.budget,
                                                     [&path](const Segment &edge) { return touch(path, edge, 0); }));
    }

    /// The average of the directions in which a move of this length frees the body.
    std::optional<Vec> wayAt(double distance) const
    {
        std::optional<Vec> any;
        Vec sum{0, 0};
        for (int i = 0; i < directions; ++i) {
            if (const Vec way = direction(360.0 * i / directions); frees({way * distance})) {
                any = way;
                sum += way;
            }
        }
        return any && frees({unit(sum) * distance}) ? unit(sum) : any;
    }

    /// Finds a move that is a little longer than the shortest that frees the body. A move of length `clear` must free
    /// it.
    Escape shortestAlong(Vec way, double clear) const
    {
        for (double sunk = 0; clear - sunk > shortest && !tests.budget.isSpent();) {
            const double between = (sunk + clear) / 2;
            (frees({way * between}) && frees({way * (between - shortest / 2)}) ? clear : sunk) = between;
        }
        return {way * clear};
    }
};

} // namespace

std::optional<Escape> escapeFrom(const Pose &body, const Pose &other, Vec likely, Method method, NarrowPhase &tests)
{
    const Search search{body, other, method, tests};
    const double longest = 2 * (body.radius() + (search.mayCross ? other.radius() : 0));
    for (double distance = shortest; distance < 2 * longest && !tests.budget.isSpent(); distance *= 2) {
        if (search.frees({likely * distance}))
            return search.shortestAlong(likely, distance);
        // At short distances try only the likely direction, since it is nearly always right, and is exact.
        if (method == Method::Circle || distance < longestSwing / 2)
            continue;
        if (const std::optional<Vec> way = search.wayAt(distance / 2))
            return search.shortestAlong(*way, distance / 2);
        for (const double side : {-1, 1}) {
            const Escape swing{.turn = side * distance / 2 / body.radius() / radiansPerDegree};
            if (distance <= 2 * longestSwing && search.frees(swing))
                return swing;
        }
    }
    return {};
}

} // namespace sw::old
