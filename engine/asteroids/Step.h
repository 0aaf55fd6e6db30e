// One tick of Asteroids. The same world, config and input give the same result with any compiler, on any thread.
// Its cost is linear in the bodies, and once the workspace has grown it allocates nothing.
#pragma once

#include "engine/asteroids/CollisionFinder.h"
#include "engine/asteroids/Event.h"
#include "engine/asteroids/Input.h"

namespace sw {

/// Memory that `step` reuses. It carries nothing from one tick to the next, so any workspace serves any world.
struct Workspace {
    CollisionFinder finder;
    Events events;
};

/// Advances the world by 1/60 s. The events last until the workspace is used again.
const Events &step(World &world, const GameConfig &gameConfig, const Input &input, Workspace &workspace);

} // namespace sw
