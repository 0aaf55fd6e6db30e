#pragma once

#include "engine/arcade/rules/RuleContext.h"

namespace sw {

/// The `set` and `add` effects.
void applyChange(Tick &tick, const effect::Change &change, const RuleContext &context);

/// The same for one body, even a new one, which is then the `it` of the effect's formulas.
void applyChangeTo(std::uint32_t body, Tick &tick, const effect::Change &change, RuleContext context);

} // namespace sw
