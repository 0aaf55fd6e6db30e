// Where rocks come from: the edges of the field, and other rocks. A rock is any body that splits.
#pragma once

#include "engine/arcade/Tick.h"

namespace sw {

enum class RockClass { Small, Medium, Large };

RockClass classOf(const Body &rock, const LevelConfig &config);

/// Whether more rocks are still to come in this level.
bool rocksToCome(const World &world, const LevelConfig &config);

/// How many of the kind that arrives are on the field. What a level placed there for good does not count.
int liveArrivals(const World &world, const LevelConfig &config);

/// Tops the rocks up, or sends the next wave, when that is due.
void sendRocks(Tick &tick);

/// The points for a rock that is still on the field.
int worthOfARock(const Body &rock, Tick &tick);

/// Adds a rock's pieces to the world.
void split(Tick &tick, const Body &rock);

/// Keeps the speed of the rocks that no level placed on the rock speed curve.
void followPace(World &world, const LevelConfig &config);

/// Keeps a rock that is beyond an edge moving across it, where drag or a bounce would leave it hidden.
void keepInSight(Body &rock, const World &world, const LevelConfig &config);

} // namespace sw
