// A rule in words: "When it touches a ship, if speed is less than 15: add 40 to fuel, remove itself".
#pragma once

#include "editor/sentences/NameParts.h"

namespace sw {

Sentence sentenceOf(const RuleOwner &owner, std::size_t index, const Vocabulary &ofTheProject);

/// For each trigger that is valid there, an option to add a rule that does nothing yet; and the rules that steer a
/// body. With a `state`, the new rule runs only in that.
Options newRuleOptions(const RuleOwner &owner, const Vocabulary &ofTheProject, const std::string &state = {});

} // namespace sw
