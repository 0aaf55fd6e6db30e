#pragma once

#include "engine/arcade/Tick.h"

namespace sw {

/// Asserts what holds at the end of every tick, whatever the project and the input. A release build skips it.
void assertInvariants(const Tick &tick);

} // namespace sw
