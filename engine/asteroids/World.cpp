#include "engine/asteroids/World.h"

#include "engine/math/Hasher.h"

#include <utility>

namespace sw {
namespace {

void addBody(Hasher &hasher, const Body &body)
{
    hasher.add(body.id, body.kind, body.entered, body.bounced, body.age, body.ticksLeft.value_or(-1));
    hasher.add(body.traits.fixed, body.traits.indestructible, body.traits.small, body.traits.hostile);
    hasher.add(body.own.place, body.own.shape, body.own.size, body.own.drag);
    hasher.add(body.position, body.velocity, body.size, body.drag, body.angle, body.spin);
}

} // namespace

Body &World::add(Body body)
{
    lastId = static_cast<BodyId>(static_cast<std::uint32_t>(lastId) + 1);
    body.id = lastId;
    return bodies.emplace_back(body);
}

const Body *World::find(BodyId id) const
{
    const auto found = std::ranges::lower_bound(bodies, id, {}, &Body::id);
    return found != bodies.end() && found->id == id && !found->gone ? &*found : nullptr;
}

Body *World::ship()
{
    return const_cast<Body *>(std::as_const(*this).ship());
}

int World::breakableRocks() const
{
    return static_cast<int>(
        std::ranges::count_if(bodies, [](const Body &body) { return body.isBreakableRock() && !body.gone; }));
}

std::uint64_t stateHash(const World &world)
{
    Hasher hasher;
    hasher.add(world.tick, world.phase, world.random.state(), world.lastId);

    const PlayerState &player = world.player;
    hasher.add(player.state, player.ship, player.score, player.lives, player.livesGranted);
    hasher.add(player.godTicks, player.awayTicks, player.reloadTicks, player.thrusting);
    addBody(hasher, player.start);
    addBody(hasher, player.lastSeen);

    const Progress &progress = world.progress;
    hasher.add(progress.ticks, progress.waves, progress.waveTicks, progress.rockWait, progress.saucerDue);
    hasher.add(progress.wonTicks, progress.startScore, progress.pace);

    for (const Body &body : world.bodies)
        addBody(hasher, body);
    return hasher.value();
}

} // namespace sw
