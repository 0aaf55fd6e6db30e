// Where rocks come from: the edges of the field, and other rocks. A rock is any body that splits.
#pragma once

#include "engine/arcade/Tick.h"

namespace sw {

enum class RockClass { Small, Medium, Large };

RockClass classOf(const Body &rock, const LevelConfig &config);

/// Whether more rocks are still to come in this level.
bool rocksToCome(const World &world, const LevelConfig &config);

/// How many bodies of the arriving kind are on the field. Indestructible bodies that the level placed do not count.
int liveArrivals(const World &world, const LevelConfig &config);

/// Tops the rocks up, or sends the next wave, when that is due.
void sendRocks(Tick &tick);

/// The points for a rock that is still on the field.
int worthOfARock(const Body &rock, Tick &tick);

/// Adds a rock's pieces to the world.
void split(Tick &tick, const Body &rock);

/// Rescales the velocities of rocks to follow the rock speed curve. Rocks that the level placed are left alone.
void followPace(World &world, const LevelConfig &config);

/// Gives a rock that is beyond an edge a minimum speed, so that drag or a bounce cannot leave it out of sight.
void keepInSight(Body &rock, const World &world, const LevelConfig &config);

} // namespace sw
