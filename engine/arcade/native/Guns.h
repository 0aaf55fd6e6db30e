// What the players' guns and the raiders' have in common.
#pragma once

#include "engine/arcade/Tick.h"

namespace sw {

/// A shot of a shooter's gun, which it must have. If the gun's kind has no lifetime or no side, the shot lasts for
/// `seconds` and is on the shooter's.
Body shotOf(const Body &shooter, double seconds, const LevelConfig &config);

/// Adds a shot or a rock's piece that starts some way from `origin`, but never beyond a wall.
Body &addFrom(Vec origin, Body body, Tick &tick);

} // namespace sw
