#pragma once

#include "engine/arcade/rules/RuleContext.h"

namespace sw {

/// Carries out a `set` or an `add` effect.
void applyChange(Tick &tick, const effect::Change &change, const RuleContext &context);

/// Carries out a `set` or an `add` for one body, which may be new. That body is `it` in the effect's formulas.
void applyChangeTo(std::uint32_t body, Tick &tick, const effect::Change &change, RuleContext context);

} // namespace sw
