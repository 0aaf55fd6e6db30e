#include "engine/arcade/Edges.h"

#include "engine/arcade/Destruction.h"
#include "engine/arcade/native/Rocks.h"
#include "engine/arcade/native/Saucers.h"

namespace sw {
namespace {

void meetEdge(Tick &tick, Body &body, Edge edge, double half, int axis)
{
    // One that is on its way in, as a new rock is, may pass.
    if (body.position[axis] * body.velocity[axis] <= 0)
        return;
    if (edge == Edge::Remove) {
        remove(tick, tick.world.indexOf(body));
        return;
    }
    const double limit = std::copysign(half, body.position[axis]);
    const double inside = edge == Edge::Bounce ? std::clamp(2 * limit - body.position[axis], -half, half) : limit;
    body.travel[axis] += inside - body.position[axis];
    body.position[axis] = inside;
    body.velocity[axis] = edge == Edge::Bounce ? -body.velocity[axis] : 0;
}

} // namespace

void applyEdges(Tick &tick)
{
    const LevelConfig &config = tick.config;
    const Field field = config.field();
    const Vec half = field.extent / 2.0;
    for (Body &body : tick.world.bodies) {
        if ((std::abs(body.position.x) <= half.x && std::abs(body.position.y) <= half.y) || body.isAttached())
            continue;
        const std::array<Edge, 2> edges = config.kindOf(body).edges;
        if (body.kind == Kind::Saucer && edges[0] == Edge::Wrap && hasCrossed(body, config))
            remove(tick, tick.world.indexOf(body));
        for (int axis = 0; axis < 2; ++axis) {
            if (edges[axis] == Edge::Wrap)
                wrap(body, field, config.reachOf(body), axis);
            else if (std::abs(body.position[axis]) > half[axis])
                meetEdge(tick, body, edges[axis], half[axis], axis);
        }
        if (body.isRock() && !body.traits.fixed)
            keepInSight(body, tick.world, config);
    }
}

} // namespace sw
