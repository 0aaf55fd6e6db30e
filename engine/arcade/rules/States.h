#pragma once

#include "engine/arcade/Tick.h"

namespace sw {

/// Puts a body into another of its kind's states. The rules of the old state stop waiting, and those of the new one
/// begin afresh. `finishEffects` then runs the new state's `start` rules.
void enterState(Tick &tick, std::uint32_t index, NameCode state);

} // namespace sw
