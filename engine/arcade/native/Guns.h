// Code that the players' guns and the raiders' guns share.
#pragma once

#include "engine/arcade/Tick.h"

namespace sw {

/// A shot from a shooter's gun. The shooter must have a gun. If the shot's kind states no lifetime, the shot lasts for
/// `seconds`. If it states no side, the shot is on the shooter's side.
Body shotOf(const Body &shooter, double seconds, const LevelConfig &config);

/// Adds a shot or a rock's piece that starts some way from `origin`, but never beyond a wall.
Body &addFrom(Vec origin, Body body, Tick &tick);

} // namespace sw
