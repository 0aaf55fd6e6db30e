// Rules and kinds refer to other things by name. These functions find and change those names, and remove whatever
// refers to something that has been deleted.
#pragma once

#include "engine/content/Names.h"

#include <functional>

namespace sw {

enum class NameSpace {
    Kinds, ///< Includes tags.
    Counters, ///< Includes the project's own curves.
    Sounds,
    Tunes,
    Shapes, ///< Only the shapes that a rule sets or that are frames. Everything else refers to a shape by its id.
    States,
};

/// The visitor may change the name.
using NameVisitor = std::function<void(NameSpace, std::string &name)>;

// Each of these also visits the names in formulas. `names` must come from the same project as the first argument.
void forEachMention(Properties &values, const Names &names, const NameVisitor &visit);
void forEachMention(PlacedBody &body, const Names &names, const NameVisitor &visit);
void forEachMention(Rule &rule, const Names &names, const NameVisitor &visit);
/// Visits the names in the kind's properties and rules.
void forEachMention(KindDefinition &kind, const Names &names, const NameVisitor &visit);

/// Lets `change` work on the project's settings, and on each level's overrides of them.
void forEachSettings(Project &project, const std::function<void(Settings &)> &change);

/// The game, each level and each kind that the project has an entry for.
std::vector<RuleOwner> ruleOwnersOf(const Project &project);

/// Replaces a name in every rule, formula, text and property, in every kind's tags and states, and in the music of the
/// game and its levels. Call this while the thing itself still has its old name.
void renameMentions(Project &project, NameSpace space, const std::string &from, const std::string &to);

/// Wherever the project's own kinds touch, seek or aim at `original`, makes them do the same for `copy`.
void lookForBoth(Project &project, const std::string &original, const std::string &copy);

/// Removes each effect, gun, seek and tag that is no longer valid. Also removes each rule whose trigger or conditions
/// are invalid, or that has no effects left.
void dropInvalid(Project &project);

} // namespace sw
