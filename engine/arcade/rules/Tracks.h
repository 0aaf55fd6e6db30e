#pragma once

#include "engine/arcade/Tick.h"

namespace sw {

/// Moves each body that has a `follow` along its track. It comes after the bodies' own moves, and takes their place.
void followTracks(Tick &tick);

} // namespace sw
