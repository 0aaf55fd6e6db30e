#include "engine/arcade/Invariants.h"

#include <cassert>

namespace sw {

#ifdef NDEBUG

void assertInvariants(const Tick & /*tick*/) {}

#else

namespace {

bool isFinite(Vec vector)
{
    return std::isfinite(vector.x) && std::isfinite(vector.y);
}

void assertOfBody(const Body &body, const World &world)
{
    assert(body.id != BodyId::None && body.id <= world.lastId);
    assert(!body.gone && !body.doomed);
    assert(isFinite(body.position) && isFinite(body.velocity) && isFinite(body.travel));
    assert(std::isfinite(body.angle) && std::isfinite(body.spin));
    assert(body.size > 0 && body.health > 0);
    assert(body.owner < world.players.size());
    assert(body.spawner < body.id && body.root < body.id);
    assert((body.active & world.inUse) == body.active);
}

void assertOfPlayer(const PlayerState &player, const World &world)
{
    assert((player.state == ShipState::Flying) == (world.find(player.ship) != nullptr));
    assert(player.stowed.empty() || player.state == ShipState::InHyperspace);
    assert(player.lives >= 0 && player.score >= 0);
    assert(player.scoreFraction >= 0 && player.scoreFraction < 1);
}

} // namespace

void assertInvariants(const Tick &tick)
{
    const World &world = tick.world;
    assert(tick.dooms.empty() && !tick.isDestroying);
    assert(tick.entrants.empty() && !tick.isEntering);
    assert(world.ties.size() <= limits::bodies && world.lastWaits.size() <= limits::bodies);
    assert(std::ranges::adjacent_find(world.bodies, std::greater_equal(), &Body::id) == world.bodies.end());
    assert(world.ruleStates.size() <= limits::ruleStates);
    for (const Body &body : world.bodies)
        assertOfBody(body, world);
    for (const PlayerState &player : world.players)
        assertOfPlayer(player, world);
}

#endif

} // namespace sw
