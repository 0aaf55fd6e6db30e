// Between a level's placed bodies and a world's live ones.
#pragma once

#include "engine/arcade/GameConfig.h"

namespace sw {

/// A body exactly as placed. `index` is its place in the level, which picks a rock's shape if it names none.
Body bodyFrom(const PlacedBody &placed, std::size_t index, const LevelConfig &config);

/// A body that the game itself makes, described as a level would place it.
Body spawnedBody(const PlacedBody &description, std::size_t shapeIndex, const LevelConfig &config);

/// A live body, written as a level would place it.
PlacedBody placementOf(const Body &body, const LevelConfig &config);

/// Gives a body what the row of its kind says, except for what is its own.
void followKind(Body &body, const LevelConfig &config);

} // namespace sw
