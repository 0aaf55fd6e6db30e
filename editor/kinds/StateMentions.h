// Two kinds may each have a state of one name. This tells which kind's is meant where a rule names it.
#pragma once

#include "engine/content/Project.h"

#include <functional>
#include <set>

namespace sw {

/// It gets the kinds whose state the name may be in that place, and may change the name.
using StateVisitor = std::function<void(const std::set<Kind> &meant, std::string &state)>;

/// In every rule of the project.
void forEachStateMention(Project &project, const StateVisitor &visit);

} // namespace sw
