// What a hit does to two bodies.
#pragma once

#include "engine/arcade/Tick.h"
#include "engine/arcade/contacts/Collision.h"

namespace sw {

/// Takes one from the health of each, unless one is safe or the two have just hit each other.
void hit(Tick &tick, const Collision &collision);

/// Lets the pairs whose grace is over hit each other again.
void forgetOldHits(World &world);

/// A shot that reaches a rock in the tick in which it broke is spent on the debris, and scores nothing.
void spendOnDebris(Tick &tick, std::uint32_t shot);

} // namespace sw
