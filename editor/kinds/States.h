// Adds, renames and deletes a kind's states.
#pragma once

#include "engine/content/Names.h"

#include <QString>

namespace sw {

/// Adds a state with a name that no kind has used for a state, and returns that name.
std::string addState(Project &project, Kind kind);

/// Explains why the kind's state `from` cannot have this name. Empty if it can.
QString whyNoStateIsNamed(const Project &project, Kind kind, const std::string &from, const std::string &name);

/// Also renames the state in every rule and placed body. Another kind's state of the same name is renamed too, but only
/// if one mention could refer to either, as with `spawner.state` or a tag that both kinds have.
void renameState(Project &project, Kind kind, const std::string &from, const std::string &to);

/// Also deletes the rules that run only in this state, and the effects that lead to it.
void deleteState(Project &project, Kind kind, const std::string &name);

/// The states that have rules, but that no body begins in and no rule sets. `check` warns about these.
NameList idleStatesOf(const Project &project, const Names &names, Kind kind);

/// The state that a rule is listed under. Empty if the rule names no state, or several.
std::string_view groupOf(const Rule &rule);

} // namespace sw
