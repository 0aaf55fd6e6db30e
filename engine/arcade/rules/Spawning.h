#pragma once

#include "engine/arcade/rules/RuleRunner.h"

namespace sw {

/// The `spawn` effect.
void spawn(Tick &tick, const effect::Spawn &spawn, const RuleContext &context);

} // namespace sw
