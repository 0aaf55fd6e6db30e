#pragma once

#include "engine/arcade/rules/RuleRunner.h"

namespace sw {

/// Carries out one effect of a rule. It does nothing if the body that it needs is not there.
void apply(Tick &tick, const CompiledEffect &effect, const RuleContext &context);

/// For a `pick`, one of its effects at random, which is no `pick` itself. For any other effect, that effect.
const CompiledEffect &pickFrom(const CompiledEffect &effect, Tick &tick);

/// Whether an effect changes what each player has one of.
bool changesAPlayer(const CompiledEffect &effect, const KindTable &kinds);

} // namespace sw
