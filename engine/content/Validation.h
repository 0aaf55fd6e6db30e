#pragma once

#include "engine/content/Problem.h"
#include "engine/content/Project.h"

namespace sw {

/// Everything wrong with a project's values, in the file's order. A project with no errors is safe to play.
Problems validate(const Project &project);

/// The part of that which is about kinds, counters, added sounds and rules.
void validateRules(const Project &project, Problems &problems);

} // namespace sw
