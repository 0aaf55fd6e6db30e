#pragma once

#include "engine/arcade/rules/RuleRunner.h"

namespace sw {

/// Carries out one effect of a rule. It does nothing if the body that it needs is not there.
void apply(Tick &tick, const CompiledEffect &effect, const RuleContext &context);

} // namespace sw
