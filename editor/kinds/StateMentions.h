// Two kinds may each have a state of the same name. This works out whose state is meant wherever a rule names one.
#pragma once

#include "engine/content/Project.h"

#include <functional>
#include <set>

namespace sw {

/// `meant` holds the kinds whose state the name could refer to at that place. The visitor may change the name.
using StateVisitor = std::function<void(const std::set<Kind> &meant, std::string &state)>;

/// Visits the names of states in every rule of the project.
void forEachStateMention(Project &project, const StateVisitor &visit);

} // namespace sw
