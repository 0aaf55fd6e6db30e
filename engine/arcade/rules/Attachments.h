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

/// The same for those that one body carries, when its path has changed. It calls `visit` with each.
void placeAttachedTo(const Body &root, World &world, const Field &field,
                     const std::function<void(const Body &)> &visit);

/// The distance from a body's centre to the farthest point of it or of what it carries.
double reachWithAttached(const World &world, const LevelConfig &config, const Body &root);

/// Frees a body that is gone from its spawner, and removes all that is attached to it.
void removeAttached(Tick &tick, const Body &body);

} // namespace sw
