// One run of one rule: its trigger, its conditions, and then its effects.
#pragma once

#include "engine/arcade/rules/RuleRunner.h"

namespace sw {

bool compare(double value, Comparison comparison, double bound);

/// Whether the level is still being played, or is being won for a `won` rule, and the rule's body is still there.
bool canRun(const World &world, Trigger trigger, const RuleContext &context);

void runRule(Tick &tick, const CompiledRule &rule, RuleState &state, const RuleContext &context);

} // namespace sw
