// The `wait` effect, after which the rest of a rule's list runs in a later tick.
#pragma once

#include "engine/arcade/rules/RuleContext.h"

namespace sw {

/// `players` are those for whom the rule held.
void startWait(Tick &tick, const CompiledRule &rule, RuleState &state, std::size_t number, Players players,
               const RuleContext &context);

/// Those of the game, of the level, of each body in order of creation, and then of the bodies that were destroyed.
void runWaitsThatAreDue(Tick &tick);

} // namespace sw
