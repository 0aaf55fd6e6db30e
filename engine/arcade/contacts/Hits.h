// What a hit does to two bodies.
#pragma once

#include "engine/arcade/Tick.h"
#include "engine/arcade/contacts/Collision.h"

namespace sw {

/// Takes 1 from the health of both bodies, unless either is safe or the two have just hit each other.
void hit(Tick &tick, const Collision &collision);

/// Lets two bodies hit each other again once their grace period is over.
void forgetOldHits(World &world);

/// A shot that reaches a rock in the tick in which it broke is spent on the debris, and scores nothing.
void spendOnDebris(Tick &tick, std::uint32_t shot);

} // namespace sw
