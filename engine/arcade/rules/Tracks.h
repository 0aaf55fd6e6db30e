#pragma once

#include "engine/arcade/Tick.h"

namespace sw {

/// Moves each body that has a `follow` along its track. It runs after the bodies' own moves, and replaces them.
void followTracks(Tick &tick);

} // namespace sw
