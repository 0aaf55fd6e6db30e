// One run of one rule: its trigger, its conditions, and then its effects.
#pragma once

#include "engine/arcade/rules/RuleContext.h"

namespace sw {

/// Whether a rule may run now. The level must still be in play, except for a `won` rule, and the rule's body must not
/// be gone.
inline bool canRun(const World &world, Trigger trigger, const RuleContext &context)
{
    const bool isItsTime = world.phase == Phase::Playing || trigger == Trigger::Won;
    return isItsTime && (context.body == nobody || !world.bodies[context.body].gone);
}

/// Whether the body is in a state that the rule is for. A rule that names no state needs no body.
inline bool isInItsState(const CompiledRule &rule, const World &world, std::size_t body)
{
    return rule.states.empty() || rule.isIn(world.bodies[body].state);
}

void runRule(Tick &tick, const CompiledRule &rule, RuleState &state, const RuleContext &context);

/// Runs the effects that come after a wait.
void resumeRule(Tick &tick, const CompiledRule &rule, RuleState &state, const Wait &wait, const RuleContext &context);

} // namespace sw
