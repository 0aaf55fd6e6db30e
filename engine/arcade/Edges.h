#pragma once

#include "engine/arcade/Tick.h"

namespace sw {

/// Wraps, bounces, stops or removes each body that has crossed an edge of the field, as its kind says.
void applyEdges(Tick &tick);

/// Bounces or stops the kinematic bodies at the edges before their moves are swept, so that they push what is in the
/// way.
void keepKinematicBodiesIn(Tick &tick);

} // namespace sw
