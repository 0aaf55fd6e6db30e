// A player's input as rules see it, whatever the device and the steering.
#pragma once

#include "engine/arcade/rules/RuleContext.h"

namespace sw {

/// Works out which keys each player has pressed and let go since the last tick, and where the pointer is.
void readKeys(Tick &tick);

/// The value of `stick.x`, `pointer.y`, `fire` and the like.
double inputOf(Quantity quantity, std::size_t player, const Tick &tick);

/// Whether a rule's body could be flown, but has no player, and so gets no input.
inline bool isSpare(const RuleContext &context, const World &world)
{
    return context.body != nobody && world.bodies[context.body].has(Property::Control) &&
           !world.isAPlayersShip(world.bodies[context.body]);
}

} // namespace sw
