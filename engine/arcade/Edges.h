#pragma once

#include "engine/arcade/Tick.h"

namespace sw {

/// Wraps, bounces, stops or removes each body that has crossed an edge of the field, as its kind says.
void applyEdges(Tick &tick);

} // namespace sw
