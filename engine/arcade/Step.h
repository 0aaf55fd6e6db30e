// One tick of Asteroids. The same world, config and input give the same result with any compiler, on any thread.
// Its cost is linear in the bodies, and without rules it allocates nothing once the workspace has grown.
#pragma once

#include "engine/arcade/Tick.h"

namespace sw {

/// Memory that `step` reuses. It carries nothing from one tick to the next, so any workspace serves any world.
struct Workspace {
    CollisionFinder finder;
    Events events;
    Census census;
    std::vector<Doom> dooms;
    std::vector<RuleState> ruleStates;
};

/// Advances the world by 1/60 s. The events last until the workspace is used again.
const Events &step(World &world, const GameConfig &gameConfig, const Inputs &inputs, Workspace &workspace);

} // namespace sw
