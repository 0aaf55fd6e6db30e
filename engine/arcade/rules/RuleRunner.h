// Runs a project's rules, list by list, and keeps a state for each rule of each body.
#pragma once

#include "engine/arcade/rules/RuleContext.h"

namespace sw {

/// Gives each body and the level a state for each of their rules, as the project has them now. A rule keeps its state
/// through an edit. `spare` is memory to reuse.
void followRules(Tick &tick, std::vector<RuleState> &spare);

/// Runs those of a body's rules that have one of the triggers.
void runRulesOf(Tick &tick, const RuleContext &context, Triggers triggers);

/// Likewise for the root, the level, and then each body in order of creation.
void runAllRules(Tick &tick, Triggers triggers);

/// The `start` rules of the level and of the bodies that are new, at the head of a tick.
void runStartRules(Tick &tick);

/// The `press` and `release` rules, in a tick in which a key has gone down or up.
void runKeyRules(Tick &tick);

/// The `every` and `when` rules, after the contacts.
void runTimedRules(Tick &tick);

/// What follows a list of effects: the doomed are destroyed, and bodies in new states run their `start` rules.
void finishEffects(Tick &tick);

/// Lets the next step of the tick see where rules have put the bodies.
void beginNextStep(Tick &tick);

/// The share of its speed that a body keeps, if it has a rule that bounces it off another.
std::optional<double> bounceOf(Tick &tick, std::uint32_t body, std::uint32_t other);

} // namespace sw
