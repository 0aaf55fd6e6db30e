// Bodies that are fixed to the body that spawned them.
#pragma once

#include "engine/arcade/Tick.h"

namespace sw {

/// Fixes a new body to its spawner, where it is now.
void attach(World &world, Body &body, const Body &spawner);

/// Moves and turns the attached bodies with their spawners, after all bodies have made their own moves.
void moveAttached(World &world, const Field &field);

/// Puts them back in their places, after bounces and edges have moved their spawners.
void placeAttached(World &world, const Field &field);

/// Frees a body that is gone from its spawner, and removes all that is attached to it.
void removeAttached(Tick &tick, const Body &body);

} // namespace sw
