// Rules and kinds refer to other things by name. This finds those names, changes them, and drops whatever names
// something that has been deleted.
#pragma once

#include "engine/content/Project.h"

#include <functional>

namespace sw {

enum class NameSpace {
    Kinds, ///< And tags.
    Counters, ///< And the other quantities, which no counter may be named after.
    Sounds,
};

/// It may change the name.
using NameVisitor = std::function<void(NameSpace, std::string &name)>;

void forEachMention(Properties &values, const NameVisitor &visit);
void forEachMention(Rule &rule, const NameVisitor &visit);
/// In its properties and its rules.
void forEachMention(KindDefinition &kind, const NameVisitor &visit);

/// Lets `change` work on the project's settings, and on each level's overrides of them.
void forEachSettings(Project &project, const std::function<void(Settings &)> &change);

/// The game, each level and each kind that the project has an entry for.
std::vector<RuleOwner> ruleOwnersOf(const Project &project);

/// In every rule and property, and among every kind's tags.
void renameMentions(Project &project, NameSpace space, const std::string &from, const std::string &to);

/// Has the project's own kinds touch, seek and aim at `copy` wherever they do so at `original`.
void lookForBoth(Project &project, const std::string &original, const std::string &copy);

/// Drops each effect, gun, seek and tag that is no longer valid, and each rule whose trigger or conditions are not, or
/// that is left with nothing to do.
void dropInvalid(Project &project);

} // namespace sw
