#pragma once

#include "engine/arcade/rules/RuleContext.h"

namespace sw {

/// Carries out one effect of a rule. It does nothing if the body that it needs is not there. It leaves a wait to the
/// caller, and returns that.
const effect::Pause *apply(Tick &tick, const CompiledEffect &effect, const RuleContext &context);

/// For a `pick`, one of its effects at random, which is no `pick` itself. For any other effect, that effect.
const CompiledEffect &pickFrom(const CompiledEffect &effect, Tick &tick);

/// Whether an effect changes what each player has one of, such as a score or a ship.
bool changesAPlayer(const CompiledEffect &effect, const KindTable &kinds);

} // namespace sw
