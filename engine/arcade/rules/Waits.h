// The `wait` effect, after which the rest of a rule's list runs in a later tick.
#pragma once

#include "engine/arcade/rules/RuleContext.h"

namespace sw {

/// `players` are the players for whom the rule's conditions held.
void startWait(Tick &tick, const CompiledRule &rule, RuleState &state, std::size_t number, Players players,
               const RuleContext &context);

/// Resumes the rules whose waits are over: the game's, the level's, each body's in order of creation, and then those of
/// destroyed bodies.
void runWaitsThatAreDue(Tick &tick);

} // namespace sw
