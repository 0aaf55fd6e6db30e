// Bodies that are fixed to the body that spawned them.
#pragma once

#include "engine/arcade/Tick.h"

namespace sw {

/// Whether a solid body that stops what is attached to a body stops that body too.
bool partsStop(const Body &spawner);

/// Fixes a new body, which already has its `root`, to its spawner where it is now.
void attach(World &world, Body &body, const Body &spawner);

/// Moves and turns the attached bodies with their spawners, after all bodies have made their own moves.
void moveAttached(World &world, const Field &field);

/// The same again, after tracks and rods have changed the moves of their spawners.
void moveWithTheirCarriers(World &world, const Field &field);

/// For a rule that moves or turns an attached body: it keeps its new place on its spawner.
void shiftAttached(World &world, const Body &body, Vec way, double turn);

/// Puts them back in their places, after bounces and edges have moved their spawners.
void placeAttached(World &world, const Field &field);

/// When a body takes a new path at some time in the tick, this gives all that it carries straight paths from where they
/// are then to their new places. It calls `visit` with each.
void redirectAttachedTo(const Body &root, World &world, const Field &field, double time,
                        const std::function<void(const Body &)> &visit);

/// Takes back the turns that the bodies which one carries made by themselves in this tick.
void undoTurnsOfAttached(const Body &root, World &world);

/// The distance from a body's centre to the farthest point of it or of what it carries.
double reachWithAttached(const World &world, const LevelConfig &config, const Body &root);

/// Frees a body that is gone from its spawner, and removes all that is attached to it.
void removeAttached(Tick &tick, const Body &body);

} // namespace sw
