// Puts problems into the user's language.
#pragma once

#include "engine/content/Problem.h"

namespace sw {

/// "path: message".
std::string describe(const Problem &problem);

/// A line for each problem, errors first, each starting with the file's name. A long list is cut, and says so.
std::vector<std::string> problemLines(const Problems &problems, const std::string &fileName);

} // namespace sw
