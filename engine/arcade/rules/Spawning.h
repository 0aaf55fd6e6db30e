#pragma once

#include "engine/arcade/rules/RuleContext.h"

namespace sw {

/// The `spawn` effect.
void spawn(Tick &tick, const effect::Spawn &spawn, RuleContext context);

} // namespace sw
