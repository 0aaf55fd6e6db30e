// Runs a project's rules, list by list, and keeps a state for each rule of each body.
#pragma once

#include "engine/arcade/rules/RuleContext.h"

namespace sw {

/// Gives each body and the level one state for each rule that they now have in the project. A rule keeps its state
/// through an edit. `spare` is memory to reuse.
void followRules(Tick &tick, std::vector<RuleState> &spare);

/// Runs those of a body's rules that have one of the triggers.
void runRulesOf(Tick &tick, const RuleContext &context, Triggers triggers);

/// Runs the rules that have one of the triggers: the root's, the level's, and then each body's in order of creation.
void runAllRules(Tick &tick, Triggers triggers);

/// Runs the `start` rules of the level and of new bodies, at the beginning of a tick.
void runStartRules(Tick &tick);

/// Runs the `press`, `release` and `special` rules, in a tick in which a key has gone down or up.
void runKeyRules(Tick &tick);

/// Runs the `every` and `when` rules, after the contacts.
void runTimedRules(Tick &tick);

/// Call this after a list of effects. It destroys the doomed bodies, and runs the `start` rules of bodies in new
/// states.
void finishEffects(Tick &tick);

/// Lets the next step of the tick see where rules have put the bodies.
void beginNextStep(Tick &tick);

/// The share of its speed that a body keeps, if it has a rule that bounces it off another.
std::optional<double> bounceOf(Tick &tick, std::uint32_t body, std::uint32_t other);

} // namespace sw
