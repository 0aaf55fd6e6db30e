// Runs the `always` rules of a crowd several times quicker. If the rules only move their own body and read no other,
// the order of the bodies makes no difference. Each formula is then evaluated for a whole batch of bodies at once.
#pragma once

#include "engine/arcade/rules/RuleContext.h"

namespace sw {

/// Whether a list has `always` rules, and all of them can run in batches.
bool runsInBatches(std::span<const CompiledRule> rules);

/// Runs the `always` rules for as many whole batches as there are from the body `first` on. Returns the index of the
/// first body after those batches.
std::uint32_t runBatches(Tick &tick, std::uint32_t first);

} // namespace sw
