// A rule in words: "When it touches a ship, if speed is under 15: add 40 to fuel, remove itself".
#pragma once

#include "editor/sentences/NameParts.h"
#include "engine/arcade/rules/RuleLog.h"

namespace sw {

Sentence sentenceOf(const RuleOwner &owner, std::size_t index, const Vocabulary &vocabulary);

/// For each trigger that is valid there, an option to add a rule that does nothing yet.
Options newRuleOptions(const RuleOwner &owner, const Vocabulary &vocabulary);

/// "speed was 41, not under 15"
QString refusalText(const Condition &condition, const RuleReport &report, const Names &names);

} // namespace sw
