// Rules and kinds refer to other things by name. This finds those names, changes them, and drops whatever names
// something that has been deleted.
#pragma once

#include "engine/content/Names.h"

#include <functional>

namespace sw {

enum class NameSpace {
    Kinds, ///< And tags.
    Counters, ///< And the project's own curves.
    Sounds,
    Tunes,
    Shapes, ///< That a rule sets, or that are frames. Anything else names a shape by its id.
    States,
};

/// It may change the name.
using NameVisitor = std::function<void(NameSpace, std::string &name)>;

// Each of these looks into formulas too. `names` are those of the project that the thing is from.
void forEachMention(Properties &values, const Names &names, const NameVisitor &visit);
void forEachMention(PlacedBody &body, const Names &names, const NameVisitor &visit);
void forEachMention(Rule &rule, const Names &names, const NameVisitor &visit);
/// In its properties and its rules.
void forEachMention(KindDefinition &kind, const Names &names, const NameVisitor &visit);

/// Lets `change` work on the project's settings, and on each level's overrides of them.
void forEachSettings(Project &project, const std::function<void(Settings &)> &change);

/// The game, each level and each kind that the project has an entry for.
std::vector<RuleOwner> ruleOwnersOf(const Project &project);

/// In every rule, formula, text and property, and among every kind's tags and states, and in the music of the game
/// and its levels. Call it while the thing itself still has its old name.
void renameMentions(Project &project, NameSpace space, const std::string &from, const std::string &to);

/// Has the project's own kinds touch, seek and aim at `copy` wherever they do so at `original`.
void lookForBoth(Project &project, const std::string &original, const std::string &copy);

/// Drops each effect, gun, seek and tag that is no longer valid, and each rule whose trigger or conditions are not, or
/// that is left with nothing to do.
void dropInvalid(Project &project);

} // namespace sw
