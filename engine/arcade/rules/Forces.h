#pragma once

#include "engine/arcade/Tick.h"

namespace sw {

/// Seekers turn and thrust, and then gravity and pulls accelerate every body that is free to move.
void applyForces(Tick &tick);

} // namespace sw
