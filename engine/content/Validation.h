#pragma once

#include "engine/content/Names.h"
#include "engine/content/Problem.h"

namespace sw {

/// Everything wrong with a project's values, in the file's order. A project with no errors is safe to play.
Problems validate(const Project &project);

/// The part of `validate` that checks kinds, counters and rules.
void validateRules(const Project &project, const Names &names, Problems &problems);

/// Warns of a state that nothing enters, a `fire` rule with no gun, and a curve that looks like a misspelt built-in
/// one.
void warnOfIdleRules(const Project &project, const Names &names, Problems &problems);

/// Whether a counter or a curve with this name would hide a player's quantity or setting, which has no other name.
bool isReservedForValues(std::string_view name);

/// These check one piece, so that an editor can ask before it changes anything.
bool isValid(const Rule &rule, const RuleOwner &owner, const Names &names);
bool isValid(const Properties &values, const Names &names);
bool isValid(const Counter &counter, const Names &names);

} // namespace sw
