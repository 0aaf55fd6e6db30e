#pragma once

#include "engine/arcade/rules/RuleContext.h"

namespace sw {

/// Carries out one effect of a rule. It does nothing if the body that the effect needs is not there. A `wait` is
/// returned for the caller to start. Other effects return null.
const effect::Pause *apply(Tick &tick, const CompiledEffect &effect, const RuleContext &context);

/// For a `pick`, one of its options at random, with nested picks resolved. For any other effect, that effect.
const CompiledEffect &pickFrom(const CompiledEffect &effect, Tick &tick);

/// Whether an effect changes what each player has one of, such as a score or a ship.
bool changesAPlayer(const CompiledEffect &effect, const KindTable &kinds);

} // namespace sw
