#pragma once

#include "engine/arcade/rules/RuleContext.h"

namespace sw {

/// Carries out a `spawn` effect.
void spawn(Tick &tick, const effect::Spawn &spawn, RuleContext context);

} // namespace sw
