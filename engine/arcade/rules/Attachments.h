// Bodies that are fixed to the body that spawned them.
#pragma once

#include "engine/arcade/Tick.h"

namespace sw {

/// Whether a spawner is stopped too when a solid body stops one of its attached parts.
bool partsStop(const Body &spawner);

/// Fixes a new body, which already has its `root`, to its spawner where it is now.
void attach(World &world, Body &body, const Body &spawner);

/// Moves and turns the attached bodies with their spawners, after all bodies have made their own moves.
void moveAttached(World &world, const Field &field);

/// Moves the attached bodies again, after tracks and rods have changed the moves of their spawners.
void moveWithTheirCarriers(World &world, const Field &field);

/// Call this when a rule moves or turns an attached body, so that the body keeps its new place on its spawner.
void shiftAttached(World &world, const Body &body, Vec way, double turn);

/// Puts the attached bodies back in their places, after bounces and edges have moved their spawners.
void placeAttached(World &world, const Field &field);

/// Call this when `root` takes a new path at some time in the tick. Each body attached to it gets a straight path from
/// where it is at that time to its new place, and is passed to `visit`.
void redirectAttachedTo(const Body &root, World &world, const Field &field, double time,
                        const std::function<void(const Body &)> &visit);

/// Undoes the turns that the bodies attached to `root` made by themselves in this tick.
void undoTurnsOfAttached(const Body &root, World &world);

/// The distance from a body's centre to the farthest point of it or of what it carries.
double reachWithAttached(const World &world, const LevelConfig &config, const Body &root);

/// Frees a body that is gone from its spawner, and removes all that is attached to it.
void removeAttached(Tick &tick, const Body &body);

} // namespace sw
