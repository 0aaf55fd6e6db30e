#pragma once

#include "engine/arcade/Tick.h"

namespace sw {

/// Puts a body into another of its kind's states. The waits of the old state's rules are cancelled, and the new state's
/// rules begin afresh. `finishEffects` then runs the new state's `start` rules.
void enterState(Tick &tick, std::uint32_t index, NameCode state);

} // namespace sw
