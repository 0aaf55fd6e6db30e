// Adds, renames and deletes a kind's states.
#pragma once

#include "engine/content/Names.h"

#include <QString>

namespace sw {

/// Returns its name, which no state of any kind had.
std::string addState(Project &project, Kind kind);

/// Empty if the kind's state `from` can be given this name.
QString whyNoStateIsNamed(const Project &project, Kind kind, const std::string &from, const std::string &name);

/// Every rule and placed body follows. Another kind's state of the same name is renamed too only if one mention
/// could mean either, as `spawner.state` can, or a tag of both.
void renameState(Project &project, Kind kind, const std::string &from, const std::string &to);

/// With the rules that run only in it, and the effects that lead to it.
void deleteState(Project &project, Kind kind, const std::string &name);

/// Those that `check` warns of: they have rules, but no body begins in them and no rule sets them.
NameList idleStatesOf(const Project &project, const Names &names, Kind kind);

/// The state that a rule is listed under. Empty for a rule of no state, or of several.
std::string_view groupOf(const Rule &rule);

} // namespace sw
