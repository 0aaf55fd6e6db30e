#include "engine/arcade/revisions/OldContacts.h"

#include "engine/arcade/contacts/Hits.h"
#include "engine/arcade/contacts/Touches.h"
#include "engine/arcade/revisions/OldBounce.h"
#include "engine/arcade/revisions/OldRebound.h"

namespace sw::old {
namespace {

/// Handles a collision in which one body is already gone. Debris stops at a wall.
void meetDebris(Tick &tick, Finder &finder, std::uint32_t gone, std::uint32_t other)
{
    const Body &body = tick.world.bodies[other];
    if (isRock(tick.world.bodies[gone]) && isBullet(body))
        spendOnDebris(tick, other);
    if (tick.world.revision >= revision::solidWalls && body.kind == Kind::Wall)
        finder.forget(gone);
}

bool holdIfNew(Tick &tick, Finder &finder, const Collision &collision)
{
    bool held = false;
    for (const int which : {0, 1}) {
        if (!mustWait(tick, collision, which))
            continue;
        const std::uint32_t index = collision.index(which);
        Body &body = tick.world.bodies[index];
        body = tick.asNow(index);
        body.angle = normalisedAngle(body.angle);
        body.travel = {0, 0};
        body.turn = 0;
        finder.forget(index);
        held = true;
    }
    return held;
}

/// Returns whether the collision is settled, because a rule has bounced the two bodies apart or removed one.
bool runTouchRules(Tick &tick, Finder &finder, Touches &touches, const Collision &collision, NarrowPhase &overlaps)
{
    const std::vector<Body> &bodies = tick.world.bodies;
    if (!canTouch(bodies[collision.a], bodies[collision.b], tick.config))
        return false;
    Rebound rebound(tick, collision, overlaps);
    const Touches::Shares shares =
        touches.run(collision, {}, [&rebound](int which, double share) { rebound.turnBack(which, share); });
    for (const int which : {0, 1}) {
        if (shares[which])
            rebound.part(which, finder);
    }
    return shares[0] || shares[1] || bodies[collision.a].gone || bodies[collision.b].gone;
}

void bounceRocks(Tick &tick, Finder &finder, const Collision &collision, NarrowPhase &overlaps)
{
    World &world = tick.world;
    const Bounce result = bounce(world, tick.config, collision, overlaps);
    if (result.closing > 0) {
        tick.events.push_back(eventOf(EventType::Bounced, collision, world));
        tick.events.back().amount = result.closing;
    }
    if (world.revision >= revision::solidWalls) {
        finder.deflect(collision.a, collision.b, result.poses[0],
                       result.stopped && world.bodies[collision.b].has(Property::Fixed));
        finder.deflect(collision.b, collision.a, result.poses[1],
                       result.stopped && world.bodies[collision.a].has(Property::Fixed));
    }
}

} // namespace

void settleContacts(Tick &tick, CollisionQueue &queue)
{
    World &world = tick.world;
    const LevelConfig &config = tick.config;
    forgetOldHits(world);
    NarrowPhase overlaps(collisionBudget(world));
    Touches touches(tick);
    Finder finder(world, config, queue);
    while (const std::optional<Collision> collision = finder.next()) {
        tick.now = collision->contact.time;
        if (const bool firstIsGone = world.bodies[collision->a].gone; firstIsGone || world.bodies[collision->b].gone) {
            meetDebris(tick, finder, firstIsGone ? collision->a : collision->b,
                       firstIsGone ? collision->b : collision->a);
            continue;
        }
        if (holdIfNew(tick, finder, *collision) || runTouchRules(tick, finder, touches, *collision, overlaps))
            continue;
        const Body &a = world.bodies[collision->a];
        const Body &b = world.bodies[collision->b];
        if (couldBounce(a, b, config) && !overlaps.budget.isSpent())
            bounceRocks(tick, finder, *collision, overlaps);
        else if (couldHit(a, b, isVersus(world, config)))
            hit(tick, *collision);
    }
    tick.now = 1;
    if (finder.wasOverloaded() || overlaps.budget.isSpent())
        tick.events.push_back({EventType::Overloaded});
}

} // namespace sw::old
