// Runs the `always` rules of a crowd several times quicker. Where they only move their own body, and look at no other,
// the order of the bodies makes no difference. Each formula is then worked out for a whole batch of them at once.
#pragma once

#include "engine/arcade/rules/RuleContext.h"

namespace sw {

/// Whether a list has `always` rules, and all of them are of that sort.
bool runsInBatches(std::span<const CompiledRule> rules);

/// Runs the `always` rules of as many whole batches as begin at this body. Returns the index of the first body after
/// them.
std::uint32_t runBatches(Tick &tick, std::uint32_t first);

} // namespace sw
