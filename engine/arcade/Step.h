// One tick of the arcade game. The same world, config and input give the same result with any compiler, on any thread.
// Its cost is linear in the bodies, and without rules or walls it allocates nothing once the workspace has grown.
#pragma once

#include "engine/arcade/Tick.h"
#include "engine/arcade/contacts/Contacts.h"

namespace sw {

/// Memory that `step` reuses. It carries nothing from one tick to the next, so any workspace serves any world.
struct Workspace {
    ContactMemory contacts;
    Events events;
    Census census;
    std::vector<Doom> dooms;
    std::vector<std::uint32_t> entrants;
    std::vector<std::uint32_t> halted;
    std::vector<RuleState> ruleStates;

    /// A summary of the last tick's broad phase of collision detection.
    CollisionQueue::Summary collisions() const { return contacts.finder.queue.summary(); }
};

/// Advances the world by 1/60 s. The events last until the workspace is used again.
const Events &step(World &world, const GameConfig &gameConfig, const Inputs &inputs, Workspace &workspace);

} // namespace sw
