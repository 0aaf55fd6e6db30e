#include "engine/arcade/Edges.h"

#include "engine/arcade/Destruction.h"
#include "engine/arcade/native/Rocks.h"
#include "engine/arcade/native/Saucers.h"
#include "engine/arcade/rules/Attachments.h"

namespace sw {
namespace {

/// Whether a body is beyond an edge and moving outwards. A body that is on its way in, such as a new rock, is not
/// leaving.
bool isLeaving(const Body &body, Vec half, int axis)
{
    // A body that a rule moves over time has no velocity of its own.
    const double outwards = body.glided ? body.travel[axis] : body.velocity[axis];
    return std::abs(body.position[axis]) > half[axis] && body.position[axis] * outwards > 0;
}

/// Brings a body back into the field, if its edges bounce or stop it.
void keepIn(Body &body, Edges edges, Vec half)
{
    for (int axis = 0; axis < 2; ++axis) {
        const Edge edge = edges.towards(axis, body.position[axis]);
        if ((edge != Edge::Bounce && edge != Edge::Stop) || !isLeaving(body, half, axis))
            continue;
        const double limit = std::copysign(half[axis], body.position[axis]);
        const double inside =
            edge == Edge::Bounce ? std::clamp(2 * limit - body.position[axis], -half[axis], half[axis]) : limit;
        body.travel[axis] += inside - body.position[axis];
        body.position[axis] = inside;
        body.velocity[axis] = edge == Edge::Bounce ? -body.velocity[axis] : 0;
    }
}

/// A track may lead off the field, so a body that follows one ignores every edge except an edge that removes it.
Edges edgesFor(const Body &body, const LevelConfig &config)
{
    Edges edges = config.traitsOf(body).edges();
    for (Edge &edge : edges)
        edge = body.isOnTrack() && edge != Edge::Remove ? Edge::Wrap : edge;
    return edges;
}

/// A body on a track is not wrapped, and bodies that rods join are wrapped by `wrapTiedBodies` instead.
bool staysUnwrapped(const Body &body, const Field &field)
{
    return body.isOnTrack() || (body.tied && field.wrap == Wrap::Classic);
}

double wrapReachOf(const Body &body, const Tick &tick)
{
    const bool withParts = tick.world.revision >= revision::attachedPartsWrapTogether;
    return withParts ? reachWithAttached(tick.world, tick.config, body) : tick.config.reachOf(body);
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
        const Edges edges = edgesFor(body, config);
        if (body.has(Property::Raid) && edges.towards(0, body.position.x) == Edge::Wrap && hasCrossed(body, config))
            remove(tick, tick.world.indexOf(body));
        const double reach = wrapReachOf(body, tick);
        for (int axis = 0; axis < 2; ++axis) {
            const Edge edge = edges.towards(axis, body.position[axis]);
            if (edge == Edge::Wrap && !staysUnwrapped(body, field))
                wrap(body, field, reach, axis);
            else if (edge == Edge::Remove && isLeaving(body, half, axis))
                remove(tick, tick.world.indexOf(body));
        }
        const Vec beyond = body.position;
        keepIn(body, edges, half);
        if (body.position != beyond)
            tick.barriers.keepOnSide(beyond, body, tick.now);
        if (body.has(Property::Splits) && !body.has(Property::Fixed))
            keepInSight(body, tick.world, config);
    }
}

void keepKinematicBodiesIn(Tick &tick)
{
    if (!tick.world.inUse.has(Property::Kinematic))
        return;
    for (Body &body : tick.world.bodies) {
        if (body.has(Property::Kinematic) && !body.isAttached())
            keepIn(body, edgesFor(body, tick.config), tick.config.field().extent / 2.0);
    }
}

} // namespace sw
